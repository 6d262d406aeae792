import type { PreviewInput } from '@/lib/console/schema';
import { previewDecision } from '@/lib/console/server/decide';
import { OperatorError } from '@/lib/shared/errors';
import { askYesOrNo, isAtTerminal } from './ask';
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
  if (!endsDeals || yes || !isAtTerminal() || (await askYesOrNo('Go ahead? [y/N]'))) return true;
  throw new OperatorError('Nothing was changed.');
}
