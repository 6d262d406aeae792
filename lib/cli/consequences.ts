import { createInterface } from 'node:readline/promises';
import type { PreviewInput } from '@/lib/console/schema';
import { previewDecision } from '@/lib/console/server/decide';
import { OperatorError } from '@/lib/shared/errors';
import { describePreview } from './moderation-text';

export interface Caution {
  yes?: true;
  dryRun?: true;
}

/** Prints the deals that the command would end, and answers whether there are any. */
export async function showConsequences(command: PreviewInput): Promise<boolean> {
  const preview = await previewDecision(command, 'en');
  if (preview.count > 0) console.log(describePreview(preview));
  return preview.count > 0;
}

/** Shows the deals that the command would end. A person at a terminal is then asked, and a script is not. */
export async function mayGoAhead(
  command: PreviewInput,
  { yes, dryRun }: Caution,
): Promise<boolean> {
  const endsDeals = await showConsequences(command);
  if (dryRun) console.log(`${endsDeals ? '' : 'This would end no deal. '}Nothing was changed.`);
  if (dryRun) return false;
  if (!endsDeals || yes || !process.stdin.isTTY || !process.stdout.isTTY) return true;

  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  // Ctrl+C and Ctrl+D reject the question.
  const answer = await terminal.question('Go ahead? [y/N] ').catch(() => '');
  terminal.close();
  if (/^y(es)?$/i.test(answer.trim())) return true;
  throw new OperatorError('Nothing was changed.');
}
