import { useEffect, useEffectEvent, useMemo, useRef, useState, type RefObject } from 'react';
import { MAX_PHOTO_BYTES } from '@/lib/photos/photo';
import { sendPhoto } from '@/lib/photos/ui/send-photo';
import { ApiError } from '@/lib/ui/api';
import { keptDraft, type Written } from './kept';

export interface Upload {
  file: File;
  progress: number;
  failure?: ApiError;
}

export interface Draft extends Written {
  /** A photo that has been chosen and has not arrived. */
  upload?: Upload;
  write: (text: string) => void;
  attach: (file: File) => void;
  detach: () => void;
  clear: () => void;
}

/** What is in the composer, kept for its member across reloads. */
export function useDraft(
  memberId: string,
  chatId: string,
  field: RefObject<HTMLTextAreaElement | null>,
): Draft {
  const store = useMemo(() => keptDraft(memberId, chatId), [memberId, chatId]);
  const [written, setWritten] = useState<Written>({});
  const [upload, setUpload] = useState<Upload>();
  // An upload ends long after the render that began it.
  const latest = useRef(written);
  const uploading = useRef<AbortController>(undefined);

  function change(changes: Written): void {
    const next = (latest.current = { ...latest.current, ...changes });
    setWritten(next);
    if (next.text || next.photo) store.write(next);
    else store.discard();
  }

  const restore = useEffectEvent(() => {
    const kept = store.read();
    // The field takes typing before scripts have loaded.
    const texts = new Set([kept?.text, field.current?.value].filter(Boolean));
    change({ ...kept, text: [...texts].join(' ') });
  });
  useEffect(() => restore(), []);

  function detach(): void {
    uploading.current?.abort();
    setUpload(undefined);
    change({ photo: undefined });
  }

  function attach(file: File): void {
    detach();
    const { signal } = (uploading.current = new AbortController());
    const fail = (failure: ApiError): void => {
      if (!signal.aborted) setUpload({ file, progress: 0, failure });
    };
    if (file.size > MAX_PHOTO_BYTES) return fail(new ApiError(413));
    setUpload({ file, progress: 0 });
    sendPhoto(file, (progress) => setUpload({ file, progress }), signal).then((photo) => {
      change({ photo });
      setUpload(undefined);
    }, fail);
  }

  return {
    ...written,
    upload,
    write: (text) => change({ text }),
    attach,
    detach,
    clear: () => change({ text: '', photo: undefined }),
  };
}
