import { readFileSync } from 'node:fs';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { globSync } from 'tinyglobby';
import { en } from './en';
import { es } from './es';

function flatten(messages: object, prefix = ''): [string, string][] {
  return Object.entries(messages).flatMap(([name, value]) =>
    typeof value === 'string' ? [[prefix + name, value]] : flatten(value, `${prefix}${name}.`),
  );
}

function placeholders(messages: object) {
  const namesIn = (text: string) => {
    const names = new Set<string>();
    JSON.stringify(parse(text), (_key, node) => {
      if (node?.type > TYPE.literal && node.value) names.add(node.value);
      return node;
    });
    return [...names].sort();
  };
  return Object.fromEntries(flatten(messages).map(([key, text]) => [key, namesIn(text)]));
}

test('both languages have the same messages, with the same placeholders', () => {
  expect(placeholders(es)).toEqual(placeholders(en));
});

test('every message is named somewhere in the source', () => {
  const source = globSync(['{app,lib}/**/*.{ts,tsx}', '!**/*.test.ts'])
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n');
  const isNamed = (key: string) => {
    const [last, parent] = key.split('.').reverse();
    const isBuilt =
      source.includes(`${parent}.\${`) || source.includes(`}${last!.match(/[A-Z][a-z]+$/)}\``);
    return isBuilt || new RegExp(`[.'"\`\\s]${last}['"\`:,]`).test(source);
  };
  expect(
    flatten(en)
      .map(([key]) => key)
      .filter((key) => !isNamed(key)),
  ).toEqual([]);
});
