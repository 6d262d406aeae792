import Swiper from 'swiper';
import { Autoplay } from 'swiper/modules';

const DELAY_MS = 4000;

/** In a module of its own, so that swiper loads after the page is usable. */
export function startCarousel(element: HTMLElement, onSlide: (index: number) => void): Swiper {
  const isCalm = matchMedia('(prefers-reduced-motion: reduce)').matches;
  return new Swiper(element, {
    modules: [Autoplay],
    loop: true,
    speed: isCalm ? 0 : 600,
    autoplay: { enabled: !isCalm, delay: DELAY_MS, disableOnInteraction: false },
    on: { realIndexChange: ({ realIndex }) => onSlide(realIndex) },
  });
}
