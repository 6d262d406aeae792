import { parse } from 'dotenv';

const ADDRESS_WITH_HASH_IN_LOGIN = /^[\w+]+:\/\/[^@\s]*(?:@[^:@\s]*:[^@\s]*)?#\S*@/;

/**
 * The settings in a `.env`. Node's own parser drops one after a BOM or a tab.
 *
 * Outside quotes a `#` begins a comment, even in the middle of a word. Sites run on values cut in
 * that way (a longer `AUTH_SECRET` would log everyone out), so the cut stays and is pointed out.
 * The exception is the password of an address, which is of no use without its server.
 */
export function readEnvFile(text: string, warn: (line: string) => void): Record<string, string> {
  const values = parse(text);
  const uncut = parse(text.replace(/(?<=[^\s'"`])#/g, '\0'));
  for (const [name, value] of Object.entries(values)) {
    const whole = uncut[name]?.replaceAll('\0', '#') ?? value;
    if (whole === value) continue;
    if (ADDRESS_WITH_HASH_IN_LOGIN.test(whole)) values[name] = whole;
    else
      warn(
        `In .env, ${name} ends at its "#". Put the value in quotes to keep it whole, or a space before a comment.`,
      );
  }
  return values;
}
