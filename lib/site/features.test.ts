import mongoose, { type Schema } from 'mongoose';
import { globSync } from 'tinyglobby';
import { features } from './features';

const NAMES_A_MEMBER =
  /(user|member|owner|sender|opener|blocked|seller|buyer|author|recipient|actor)Ids?$/i;

/** What these hold of a member lasts days at most, and is a link's secret. */
const NOT_EXPORTED = ['confirmations'];

function pathsOf(schema: Schema): string[] {
  const nested = schema.childSchemas.flatMap((child) => pathsOf(child.schema));
  return [...Object.keys(schema.paths), ...nested];
}

test("every collection has a listed feature, which erases and exports members' data", async () => {
  for (const file of globSync('lib/*/server/*model.ts')) await import(`../../${file}`);
  const personal: string[] = [];
  for (const [name, model] of Object.entries(mongoose.models)) {
    const feature = features.find(({ models }) => models.includes(model));
    expect({ name, isListed: !!feature }).toEqual({ name, isListed: true });
    if (!pathsOf(model.schema).some((path) => NAMES_A_MEMBER.test(path))) continue;
    personal.push(name);
    const exports = !!feature?.export || NOT_EXPORTED.includes(name);
    expect({ name, erases: !!feature?.erase, exports }).toEqual({
      name,
      erases: true,
      exports: true,
    });
  }
  expect(personal).toEqual(expect.arrayContaining(['adverts', 'chats', 'reports']));
});
