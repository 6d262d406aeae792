import { advertsByWeek } from '@/lib/adverts/server/for-operator';
import { dealsByWeek } from '@/lib/deals/server/for-operator';
import { weekBounds, type Weekly } from '@/lib/platform/weekly';
import { openReportsByWeek } from '@/lib/safety/server/for-operator';
import { membersByWeek } from '@/lib/users/server/for-operator';

const WEEKS = 12;

export interface Trend extends Weekly {
  name: 'members' | 'adverts' | 'deals' | 'reports';
  /** When each week ends. */
  ends: Date[];
}

export function readTrends(): Promise<Trend[]> {
  const bounds = weekBounds(WEEKS);
  const trend = async (name: Trend['name'], count: typeof dealsByWeek): Promise<Trend> => ({
    name,
    ends: bounds.slice(1),
    ...(await count(bounds)),
  });
  return Promise.all([
    trend('members', membersByWeek),
    trend('adverts', advertsByWeek),
    trend('deals', dealsByWeek),
    trend('reports', openReportsByWeek),
  ]);
}
