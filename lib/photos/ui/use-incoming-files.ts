import { useEffect, useEffectEvent, useState } from 'react';

/**
 * Takes files dropped or pasted anywhere on the page: a drop that missed the field would otherwise
 * open the file and lose the form. Returns whether files are being dragged over the page.
 */
export function useIncomingFiles(onFiles: (files: File[]) => void): boolean {
  const [isDragging, setDragging] = useState(false);
  const receive = useEffectEvent(onFiles);

  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };

    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setDragging(event.type === 'dragover');
      if (event.type === 'drop') receive([...event.dataTransfer.files]);
    };
    const onPaste = (event: ClipboardEvent): void => {
      const { clipboardData, target } = event;
      if (!clipboardData?.files.length) return;
      // Office programs put a picture of the copied text beside the text itself.
      const isTyping =
        target instanceof Element && target.matches('textarea, input:not([type=file])');
      if (isTyping && clipboardData.types.includes('text/plain')) return;
      event.preventDefault();
      receive([...clipboardData.files]);
    };

    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      document.addEventListener(type, onDrag, options);
    }
    document.addEventListener('paste', onPaste, options);
    return () => listening.abort();
  }, []);

  return isDragging;
}
