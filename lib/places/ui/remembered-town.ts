import { recall, remember } from '@/lib/ui/storage';
import type { ChosenPlace } from '../place';

const STORAGE_KEY = 'town';

/** The town last chosen in this browser. The server cannot know it, so ask after hydration. */
export function recallTown(): ChosenPlace | null {
  const stored = new URLSearchParams(recall('localStorage', STORAGE_KEY) ?? '');
  const [id, name] = [stored.get('id'), stored.get('name')];
  return id && name ? { id, name } : null;
}

export function rememberTown({ id, name }: ChosenPlace): void {
  remember('localStorage', STORAGE_KEY, String(new URLSearchParams({ id, name })));
}
