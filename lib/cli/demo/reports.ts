import type { Advert } from '@/lib/adverts/schema';
import { findReportable } from '@/lib/deals/server/for-operator';
import { listReviewsOf } from '@/lib/deals/server/standing';
import type { ReportInput } from '@/lib/safety/schema';
import { dismissReport } from '@/lib/safety/server/moderation';
import { listReports } from '@/lib/safety/server/records';
import { fileReport } from '@/lib/safety/server/reports';

type Complaint = Omit<ReportInput, 'name' | 'email' | 'goodFaith'>;

function report(complaint: Complaint): Promise<string> {
  const reporter = { name: 'Rita Gil', email: 'rita@example.com', goodFaith: true };
  return fileReport({ ...complaint, ...reporter }, { locale: 'en' }, findReportable);
}

/** Gives the console an advert and a review to decide on, and a decision in its log. */
export async function stockReports(adverts: Advert[], reviewedId: string): Promise<void> {
  if ((await listReports('all')).length > 0) return;
  const [suspect, other] = adverts.filter(({ images }) => images.length > 1).slice(1);
  const [review] = (await listReviewsOf(reviewedId, { page: 1, limit: 1 })).results;
  if (suspect) {
    const details = 'I have seen the same photos in an advert on another site, in another town.';
    await report({ advertId: suspect._id, reason: 'scam', details });
  }
  if (review) {
    const details = 'I think these two are friends, and that no sale took place.';
    await report({ reviewId: review._id, reason: 'other', details });
  }
  if (other) {
    const details = 'It costs more than a new one.';
    const id = await report({ advertId: other._id, reason: 'other', details });
    await dismissReport(id, 'Sellers set their own prices. You can make an offer.');
  }
}
