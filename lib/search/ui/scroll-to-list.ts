export const LIST_ID = 'adverts';

const DURATION_MS = 800;

let cancel = (): void => undefined;

function glide(): void {
  const from = scrollY;
  const startedAt = performance.now();
  const duration = matchMedia('(prefers-reduced-motion: reduce)').matches ? 1 : DURATION_MS;

  let frame = requestAnimationFrame(function step() {
    // Found and measured on every frame, because the list changes under way.
    const list = document.getElementById(LIST_ID);
    if (!list) return;
    const progress = Math.min(1, (performance.now() - startedAt) / duration);
    const to = list.getBoundingClientRect().top + scrollY;
    scrollTo(0, from + ((to - from) * (1 - Math.cos(progress * Math.PI))) / 2);
    if (progress < 1) frame = requestAnimationFrame(step);
  });
  cancel = () => cancelAnimationFrame(frame);
}

/** Glides to the advert list, unless the reader takes over the scrolling. */
export function scrollToList(delayMs = 0): void {
  cancel();
  const timer = setTimeout(glide, delayMs);
  cancel = () => clearTimeout(timer);
  for (const event of ['wheel', 'touchmove'])
    addEventListener(event, stop, { once: true, passive: true });
}

function stop(): void {
  cancel();
}
