import { correctCounts, onPoll, useCounts } from '@/lib/ui/counts';

export function useUnreadChats(): string[] | undefined {
  return useCounts()?.unreadChats;
}

/** Counts a chat as seen while its room is open, and tells the room if the server disagrees. */
export function markSeen(chatId: string, onNews: () => void): () => void {
  const dropIt = (): void =>
    correctCounts((counts) => ({
      ...counts,
      unreadChats: counts.unreadChats.filter((id) => id !== chatId),
    }));
  const stopListening = onPoll(({ unreadChats }) => {
    if (!unreadChats.includes(chatId)) return;
    dropIt();
    onNews();
  });
  dropIt();
  return () => {
    stopListening();
    dropIt();
  };
}
