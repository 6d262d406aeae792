import { useRouter } from 'next/navigation';
import { useCallback, useRef, useState } from 'react';
import { callApi, type ApiError } from '@/lib/ui/api';
import type { RoomState } from '../schema';

/** The room as last rendered or fetched, and how to fetch it again. */
export function useRoomState(rendered: RoomState): [RoomState, () => void] {
  const router = useRouter();
  const [fetched, setFetched] = useState<{ state: RoomState; replaces: RoomState }>();
  const latest = useRef<AbortController>(undefined);

  // Not `router.refresh`, which leaves the page when the network fails.
  const refresh = useCallback(() => {
    latest.current?.abort();
    const { signal } = (latest.current = new AbortController());
    callApi('GET', '/api/chat/{id}/room', { params: { id: rendered.chat._id }, signal }).then(
      (state) => setFetched({ state, replaces: rendered }),
      ({ status }: ApiError) => status === 404 && router.refresh(),
    );
  }, [rendered, router]);

  return [fetched?.replaces === rendered ? fetched.state : rendered, refresh];
}
