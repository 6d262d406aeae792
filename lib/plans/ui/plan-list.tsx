import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { paths } from '@/lib/shared/paths';
import { Badge } from '@/lib/ui/badge';
import { Link } from '@/lib/ui/link';
import type { Plan } from '../schema';
import { PiecePicture } from './piece-picture';
import { advertOf, needsReplacing } from './pieces';
import { PlanBudget } from './plan-budget';
import styles from './plan-list.module.css';

const PICTURES = 4;

function PlanCard({ plan, me }: { plan: Plan; me: string }): ReactNode {
  const t = useTranslations('planning');
  const pieces = plan.items.filter(({ state }) => state !== 'gone');
  const gone = plan.items.filter(needsReplacing).length;
  const others = plan.members.flatMap(({ username }) => (username === me ? [] : username));
  return (
    <li className={styles.card}>
      <div>
        <h2>
          <Link href={paths.plan(plan._id)}>{plan.name}</Link>
        </h2>
        <p className="small-print">
          {t('list.pieces', { count: pieces.length })}
          {others.length > 0 && ` · ${t('plan.with', { names: others.join(', ') })}`}{' '}
          {gone > 0 && <Badge tone="error">{t('list.gone', { count: gone })}</Badge>}
        </p>
      </div>
      <div className={styles.pictures}>
        {pieces.slice(0, PICTURES).map((item) => (
          <PiecePicture key={item.advertId} advert={advertOf(item)} />
        ))}
      </div>
      <PlanBudget plan={plan} />
    </li>
  );
}

export function PlanList({ plans, me }: { plans: Plan[]; me: string }): ReactNode {
  return (
    <ul className={styles.list}>
      {plans.map((plan) => (
        <PlanCard key={plan._id} plan={plan} me={me} />
      ))}
    </ul>
  );
}
