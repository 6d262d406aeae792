'use client';

import { Check, Copy, MessageCircle, Share2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import {
  useId,
  useRef,
  useState,
  type ComponentProps,
  type MouseEvent,
  type ReactNode,
} from 'react';
import { Button, buttonClass } from './button';
import styles from './share.module.css';

interface ShareProps extends Pick<ComponentProps<typeof Button>, 'variant' | 'small'> {
  /** Absolute. */
  url: string;
  /** What goes with the link, such as an advert's name and price. */
  text: string;
}

/** Opens the system's share sheet, or else a panel of plain links, which needs no scripts. */
export function Share({ url, text, variant = 'secondary', small }: ShareProps): ReactNode {
  const t = useTranslations('common.share');
  const id = useId();
  const panel = useRef<HTMLDivElement>(null);
  const address = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<'copied' | 'copyByHand'>();

  function openSheet(event: MouseEvent): void {
    setOutcome(undefined);
    if (!navigator.share) return;
    event.preventDefault();
    navigator.share({ title: text, text, url }).catch(({ name }: Error) => {
      if (name !== 'AbortError') panel.current?.showPopover();
    });
  }

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(url);
      setOutcome('copied');
    } catch {
      // A site on plain HTTP is given no clipboard.
      address.current?.select();
      setOutcome('copyByHand');
    }
  }

  return (
    <>
      <Button variant={variant} small={small} popoverTarget={id} onClick={openSheet}>
        <Share2 size={18} aria-hidden />
        {t('open')}
      </Button>
      <div
        ref={panel}
        id={id}
        popover="auto"
        role="dialog"
        aria-label={t('open')}
        className={styles.panel}
      >
        <input
          ref={address}
          readOnly
          value={url}
          aria-label={t('address')}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <Button onClick={() => void copy()}>
          {outcome === 'copied' ? <Check size={18} aria-hidden /> : <Copy size={18} aria-hidden />}
          {t('copy')}
        </Button>
        <a
          href={`https://wa.me/?text=${encodeURIComponent(`${text}\n${url}`)}`}
          target="_blank"
          rel="noreferrer nofollow"
          className={buttonClass({ variant: 'secondary' })}
        >
          <MessageCircle size={18} aria-hidden />
          WhatsApp
        </a>
        <p aria-live="polite">{outcome && t(outcome)}</p>
        <Button variant="quiet" popoverTarget={id} popoverTargetAction="hide">
          {t('done')}
        </Button>
      </div>
    </>
  );
}
