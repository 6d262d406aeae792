import { Check, CircleHelp, TriangleAlert, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { classes } from '@/lib/ui/classes';
import type { Fit } from '../geometry';
import type { SpaceKind } from '../spaces';
import styles from './fit-checker.module.css';

const ICONS = { yes: Check, tight: TriangleAlert, no: X, depends: CircleHelp };

interface FitVerdictProps {
  fit: Fit;
  kind: SpaceKind;
  comesApart: boolean;
}

export function FitVerdict({ fit, kind, comesApart }: FitVerdictProps): ReactNode {
  const t = useTranslations('fit');
  const Icon = ICONS[fit.verdict];
  const way = t(`ways.${fit.orientation}`);

  function explain(): string {
    if (fit.verdict === 'depends') {
      return t('reasons.depends', { way, measure: t(`measures.${fit.missing}`), cm: fit.upToCm });
    }
    const { direction, spareCm } = fit;
    if (spareCm < 0) return t('reasons.over', { way, direction, cm: -spareCm });
    return t('reasons.spare', { way, direction, cm: spareCm });
  }

  return (
    <div className={classes(styles.verdict, styles[fit.verdict])}>
      <Icon size={22} aria-hidden />
      <div>
        <p className={styles.headline}>{t(`${kind}.${fit.verdict}`)}</p>
        <p>{explain()}</p>
        {fit.turned && <p>{t(`turned.${fit.turned}`)}</p>}
        {comesApart && <p>{t(fit.verdict === 'no' ? 'comesApartMayFit' : 'comesApart')}</p>}
      </div>
    </div>
  );
}
