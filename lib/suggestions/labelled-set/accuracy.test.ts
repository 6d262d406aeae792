// The adverts and their answers are model-written. Mend the rules on `tuning` and leave `held-out`
// unread: only its totals are ever shown.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { categoriesOf } from '../categories';
import { conditionIn } from '../condition';
import { measuresIn } from '../measures/read';
import { SIDES } from '../measures/shapes';
import { advertisedIn } from '../mentions';

interface Labelled extends Record<(typeof SIDES)[number], number | null> {
  name: string;
  description: string;
  /** Any of these is right. */
  tags: string[];
  condition: string[];
  /** Whether the text says which side each of its measures is. */
  labelled: boolean;
}

const isSame = (read?: number, cm?: number | null) => !!read && !!cm && Math.abs(read - cm) <= 1;

/** For each side, whether it was read rightly. Nothing if it was not read. */
function judgeMeasures(advert: Labelled) {
  const read = measuresIn(advert);
  // A bed or a rug has no agreed front, and the labels call its longer side the width.
  const mayTurn = ['lying', 'flat'].includes(advertisedIn(advert.name).shape?.stance ?? '');
  const isTurned = isSame(read.widthCm, advert.depthCm) || isSame(read.depthCm, advert.widthCm);
  const turned = { ...advert, widthCm: advert.depthCm, depthCm: advert.widthCm };
  const truth = mayTurn && isTurned ? turned : advert;
  return SIDES.flatMap((side) => (read[side] ? isSame(read[side], truth[side]) : []));
}

function score(half: string) {
  const lines = readFileSync(join(__dirname, `${half}.jsonl`), 'utf8')
    .trim()
    .split('\n');
  const verdicts = {
    measures: [] as boolean[],
    condition: [] as boolean[],
    category: [] as boolean[],
  };
  const labelled = { stated: 0, read: 0 };
  for (const advert of lines.map((line) => JSON.parse(line) as Labelled)) {
    const [sides, condition, tags] = [
      judgeMeasures(advert),
      conditionIn(advert),
      categoriesOf(advert.name),
    ];
    verdicts.measures.push(...sides);
    if (condition) verdicts.condition.push(advert.condition.includes(condition));
    if (tags.length > 0) verdicts.category.push(tags.every((tag) => advert.tags.includes(tag)));
    if (advert.labelled) {
      labelled.stated += SIDES.filter((side) => advert[side]).length;
      labelled.read += sides.filter(Boolean).length;
    }
  }
  const tally = (all: boolean[]) => ({ made: all.length, wrong: all.filter((is) => !is).length });
  const { measures, condition, category } = verdicts;
  return {
    ...{ measures: tally(measures), condition: tally(condition), category: tally(category) },
    ...{ all: tally([...measures, ...condition, ...category]), labelled },
  };
}

test.each(['tuning', 'held-out'])(
  'on the %s half, under 2%% of suggestions are wrong and 85%% of labelled measures are read',
  (half) => {
    const totals = score(half);
    if (process.env.SHOW_ACCURACY) console.info(half, totals);

    expect(totals.all.made).toBeGreaterThan(700);
    expect(totals.all.wrong / totals.all.made).toBeLessThan(0.02);
    expect(totals.labelled.read / totals.labelled.stated).toBeGreaterThanOrEqual(0.85);
  },
);
