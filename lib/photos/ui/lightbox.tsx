import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import 'swiper/css';
import 'swiper/css/zoom';
import { Keyboard, Zoom } from 'swiper/modules';
import { Swiper, SwiperSlide, type SwiperRef } from 'swiper/react';
import { useHistoryStep } from '@/lib/ui/use-history-step';
import { photoPath, type Photo } from '../photo';
import styles from './lightbox.module.css';
import { Stepper } from './stepper';

interface LightboxProps {
  photos: Photo[];
  name: string;
  start: number;
  /** Receives the photo that was in view. */
  onClose: (index: number) => void;
}

/** The full-screen view: swipe or use the arrow keys, and pinch or double-tap to zoom. */
export function Lightbox({ photos, name, start, onClose }: LightboxProps): ReactNode {
  const t = useTranslations('photos.gallery');
  const common = useTranslations('common');
  const dialog = useRef<HTMLDialogElement>(null);
  const slider = useRef<SwiperRef>(null);
  const [current, setCurrent] = useState(start);
  const count = photos.length;

  useEffect(() => dialog.current?.showModal(), []);
  useHistoryStep(dialog);

  return (
    <dialog
      ref={dialog}
      className={styles.lightbox}
      aria-label={t('label', { name })}
      onClose={() => onClose(current)}
    >
      <button
        type="button"
        className={styles.close}
        aria-label={common('close')}
        onClick={() => dialog.current?.close()}
      >
        <X aria-hidden />
      </button>
      <Swiper
        ref={slider}
        className={styles.slider}
        modules={[Keyboard, Zoom]}
        initialSlide={start}
        speed={matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : 250}
        keyboard={{ enabled: true, onlyInViewport: false }}
        spaceBetween={16}
        rewind
        zoom
        onSlideChange={({ activeIndex }) => setCurrent(activeIndex)}
      >
        {photos.map((photo, index) => (
          <SwiperSlide key={photo._id} zoom aria-hidden={index !== current}>
            <img
              src={photoPath(photo._id)}
              alt={count > 1 ? t('alt', { name, position: index + 1, count }) : name}
              loading={Math.abs(index - current) > 1 ? 'lazy' : 'eager'}
            />
          </SwiperSlide>
        ))}
      </Swiper>
      <Stepper
        current={current}
        count={count}
        onShow={(index) => slider.current?.swiper.slideTo(index)}
      />
    </dialog>
  );
}
