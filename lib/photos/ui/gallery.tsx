'use client';

import { Expand } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useRef, useState, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react';
import { gallerySources, photoPath, thumbnailPath, type Photo } from '../photo';
import styles from './gallery.module.css';
import type { Lightbox } from './lightbox';
import { Stepper } from './stepper';

const ARROWS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** Takes over a link's click, unless it asks for a new tab or window. */
function intercept(event: MouseEvent): boolean {
  if (event.metaKey || event.ctrlKey || event.shiftKey) return false;
  event.preventDefault();
  return true;
}

/**
 * A strip that the browser itself swipes and snaps, and links to the pictures, so it is complete
 * without scripts. Only the full-screen view needs swiper, which loads when that is opened.
 */
export function Gallery({ photos, name }: { photos: Photo[]; name: string }): ReactNode {
  const t = useTranslations('photos.gallery');
  const strip = useRef<HTMLDivElement>(null);
  const [current, setCurrent] = useState(0);
  const [fullScreen, setFullScreen] = useState<{ Lightbox: typeof Lightbox } | null>(null);
  const count = photos.length;
  const { width = 4, height = 3 } = photos[0] ?? {};

  function show(index: number, { focus = false } = {}): void {
    const slide = strip.current?.children[index] as HTMLElement | undefined;
    strip.current?.scrollTo({ left: slide?.offsetLeft });
    if (focus) slide?.focus({ preventScroll: true });
    setCurrent(index);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    show((current + step + count) % count, { focus: true });
  }

  function enlarge(photo: Photo): void {
    import('./lightbox').then(
      ({ Lightbox }) => setFullScreen({ Lightbox }),
      () => location.assign(photoPath(photo._id)),
    );
  }

  return (
    <>
      <section className={styles.gallery} aria-label={t('label', { name })} onKeyDown={onKeyDown}>
        <div
          className={styles.stage}
          style={{ aspectRatio: Math.min(Math.max(width / height, 0.75), 1.5) }}
        >
          <div
            ref={strip}
            className={styles.strip}
            onScroll={({ currentTarget: { scrollLeft, clientWidth } }) =>
              setCurrent(Math.min(Math.max(Math.round(scrollLeft / clientWidth), 0), count - 1))
            }
          >
            {photos.map((photo, index) => (
              <a
                key={photo._id}
                href={photoPath(photo._id)}
                title={t('enlarge')}
                aria-haspopup="dialog"
                tabIndex={index === current ? 0 : -1}
                onClick={(event) => intercept(event) && enlarge(photo)}
              >
                <img
                  {...gallerySources(photo)}
                  // A portrait picture is limited by the gallery's height.
                  sizes={`(min-width: 720px) ${Math.min(720, Math.ceil((600 * photo.width) / photo.height))}px, 100vw`}
                  width={photo.width}
                  height={photo.height}
                  alt={count > 1 ? t('alt', { name, position: index + 1, count }) : name}
                  fetchPriority={index === 0 ? 'high' : 'low'}
                  loading={index === 0 ? 'eager' : 'lazy'}
                />
              </a>
            ))}
          </div>
          <Expand className={styles.enlarge} size={32} aria-hidden />
          <Stepper current={current} count={count} onShow={show} />
        </div>
        {count > 1 && (
          <div className={styles.thumbnails}>
            {photos.map((photo, index) => (
              <a
                key={photo._id}
                href={photoPath(photo._id)}
                aria-current={index === current}
                onClick={(event) => intercept(event) && show(index)}
              >
                <img
                  src={thumbnailPath(photo._id)}
                  alt={t('show', { position: index + 1 })}
                  loading="lazy"
                />
              </a>
            ))}
          </div>
        )}
      </section>
      {fullScreen && (
        <fullScreen.Lightbox
          photos={photos}
          name={name}
          start={current}
          onClose={(index) => {
            setFullScreen(null);
            show(index, { focus: true });
          }}
        />
      )}
    </>
  );
}
