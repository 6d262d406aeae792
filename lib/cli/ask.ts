import { createInterface } from 'node:readline/promises';

export const isAtTerminal = (): boolean => process.stdin.isTTY && process.stdout.isTTY;

/** Undefined for an answer that is neither yes nor no. */
export async function askYesOrNo(question: string): Promise<boolean | undefined> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  // Ctrl+C and Ctrl+D reject the question.
  const answer = (await terminal.question(`${question} `).catch(() => '')).trim();
  terminal.close();
  if (/^y(es)?$/i.test(answer)) return true;
  return /^no?$/i.test(answer) ? false : undefined;
}
