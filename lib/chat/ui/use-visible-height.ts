import { useEffect, useRef, type RefObject } from 'react';

/** Fits an element above the keyboard on iOS, which covers the page instead of shrinking it. */
export function useVisibleHeight(): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const { current: element } = ref;
    const viewport = window.visualViewport;
    if (!element || !viewport) return;
    const fit = (): void => {
      if (viewport.scale > 1) return;
      element.style.setProperty('--visible-height', `${viewport.height}px`);
      if (element.matches(':has(textarea:focus)')) element.scrollIntoView({ block: 'end' });
    };
    viewport.addEventListener('resize', fit);
    return () => viewport.removeEventListener('resize', fit);
  }, []);
  return ref;
}
