import { useSyncExternalStore } from 'react';
import type { Counts } from '@/lib/shared/counts';
import { callApi, type ApiError } from './api';

const POLL_MS = 5000;
const TIMEOUT_MS = 15_000;

/** `hadFailed`: the poll before went unanswered. */
type PollListener = (counts: Counts, hadFailed: boolean) => void;
type Correction = (counts: Counts) => Counts;

const readers = new Set<() => void>();
const pollListeners = new Set<PollListener>();
/** Local changes made since the current poll was sent, which its answer lacks. */
let corrections: Correction[] = [];
let counts: Counts | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let isPolling = false;
let hadFailed = false;

function publish(latest: Counts): void {
  counts = latest;
  for (const reader of readers) reader();
}

async function poll(): Promise<void> {
  clearTimeout(timer);
  if (isPolling || document.hidden || readers.size === 0) return;
  isPolling = true;
  corrections = [];
  let isLoggedOut = false;
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const answer: Counts = await callApi('GET', '/api/chat/unread', { signal });
    const corrected = corrections.reduce((sofar, correct) => correct(sofar), answer);
    publish(corrected);
    for (const listener of pollListeners) listener(corrected, hadFailed);
    hadFailed = false;
  } catch (error) {
    hadFailed = true;
    console.warn('Unread chats could not be checked.', error);
    isLoggedOut = (error as ApiError).status === 401;
  }
  isPolling = false;
  // Once the login has ended, only a return to this tab asks again: another may have logged in.
  if (isLoggedOut) publish({ unreadChats: [] });
  else timer = setTimeout(wake, POLL_MS);
}

function wake(): void {
  void poll();
}

function subscribe(reader: () => void): () => void {
  readers.add(reader);
  if (readers.size === 1) {
    document.addEventListener('visibilitychange', wake);
    addEventListener('focus', wake);
    wake();
  }
  return () => {
    readers.delete(reader);
    if (readers.size > 0) return;
    document.removeEventListener('visibilitychange', wake);
    removeEventListener('focus', wake);
    counts = undefined;
  };
}

/** The member's counts, once known. One poll serves every component, while the tab is shown. */
export function useCounts(): Counts | undefined {
  return useSyncExternalStore(
    subscribe,
    () => counts,
    () => undefined,
  );
}

/** Shows what this page has just changed, without waiting for the next poll. */
export function correctCounts(correct: Correction): void {
  corrections.push(correct);
  if (counts) publish(correct(counts));
}

/** Calls `listener` after each poll, whether or not anything changed. Returns how to stop. */
export function onPoll(listener: PollListener): () => void {
  pollListeners.add(listener);
  return () => pollListeners.delete(listener);
}
