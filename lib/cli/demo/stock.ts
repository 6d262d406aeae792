import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import { advertInput, type Advert } from '@/lib/adverts/schema';
import { publishAdvert } from '@/lib/adverts/server/publish';
import { markWithDeals } from '@/lib/deals/server/marks';
import { storePhoto } from '@/lib/photos/server/photos';
import { searchPlaces } from '@/lib/places/server/places';
import { log } from '@/lib/platform/log';
import { isSameMarket } from '@/lib/platform/rules';
import { randomToken } from '@/lib/platform/secret';
import { settings } from '@/lib/platform/settings';
import { OperatorError } from '@/lib/shared/errors';
import type { Locale } from '@/lib/shared/locales';
import { DEFAULT_REGION, region } from '@/lib/shared/region';
import type { User } from '@/lib/users/schema';
import { register } from '@/lib/users/server/accounts';
import { findUserByName } from '@/lib/users/server/queries';
import { demoAdverts, type DemoAdvert } from './catalogue';
import { stockConversation } from './conversation';
import { stockDeals } from './deals';
import { stockDesk } from './desk';
import { drawSvg } from './drawings/draw';
import { stockInvitation } from './invitation';
import { runDemoTasks } from './run-tasks';
import { stockNotifications } from './notifications';
import { stockPastSales } from './past-sales';
import { stockPlan } from './plan';
import { stockReports } from './reports';
import { stockShop } from './shop';
import { stockSpam } from './spam';
import { stockSpreadsheet } from './spreadsheet';

type Seller = DemoAdvert['seller'];

const LANGUAGES: Record<Seller, Locale> = {
  lucia: 'es',
  oliver: 'en',
  marta: 'es',
  hugo: 'es',
  amelia: 'en',
};
const ACCOUNTS = ['lucia', 'oliver', 'marta'].map((username) => ({
  username,
  password: 'rastro-demo',
}));
const BATCH = 10;

async function demoMember(username: Seller): Promise<User> {
  const password =
    ACCOUNTS.find((account) => account.username === username)?.password ?? randomToken();
  const email = `${username}@example.com`;
  return (
    (await findUserByName(username)) ??
    register({ username, email, password }, LANGUAGES[username], 'demo')
  );
}

async function photograph({ drawing, closeUp }: DemoAdvert, owner: User): Promise<string[]> {
  if (!drawing) return [];
  const views = closeUp ? (['whole', 'detail'] as const) : (['whole'] as const);
  return Promise.all(
    views.map(async (view) => {
      const picture = await sharp(Buffer.from(drawSvg(drawing, view)))
        .png({ compressionLevel: 1 })
        .toBuffer();
      return (await storePhoto(owner._id, picture))._id;
    }),
  );
}

function publish(demo: DemoAdvert, owner: User, photoIds: string[]): Promise<Advert> {
  const input = advertInput.parse({ ...demo, photoIds, placeId: searchPlaces(demo.town)[0]?.id });
  // The name as request key lets an interrupted stocking start over without doubling anything.
  return publishAdvert(owner, input, demo.name);
}

/** By hand, for those that no deal has reserved or sold. */
async function markStatuses(published: Advert[]): Promise<void> {
  for (const [index, { _id: advertId, ownerId }] of published.entries()) {
    const flag = demoAdverts[index]?.status;
    if (flag) await markWithDeals({ ownerId, advertId, flag, value: true });
  }
}

async function stock(report: (line: string) => void): Promise<void> {
  const sellers = {} as Record<Seller, User>;
  for (const username of Object.keys(LANGUAGES) as Seller[])
    sellers[username] = await demoMember(username);

  const oldestFirst = demoAdverts.toReversed();
  const published: Advert[] = [];
  for (let start = 0; start < oldestFirst.length; start += BATCH) {
    report(`Stocking the demo: ${start} of ${oldestFirst.length} adverts`);
    const batch = oldestFirst.slice(start, start + BATCH);
    const photos = await Promise.all(batch.map((demo) => photograph(demo, sellers[demo.seller])));
    for (const [index, demo] of batch.entries()) {
      published.unshift(await publish(demo, sellers[demo.seller], photos[index] ?? []));
    }
  }
  await stockDeals(published, sellers);
  await stockPlan(published, sellers);
  await markStatuses(published);
  const [sofa] = published;
  const closeUp = demoAdverts[0] && (await photograph(demoAdverts[0], sellers.lucia)).at(-1);
  if (sofa)
    await stockConversation(sofa, { seller: sellers.lucia, buyer: sellers.oliver }, closeUp);
  await stockNotifications(published, sellers);
  await stockDesk(published, sellers.lucia._id);
  await stockShop(
    published,
    { shop: sellers.marta._id, buyer: sellers.amelia._id },
    sellers.oliver.username,
  );
  await stockSpreadsheet(sellers.lucia._id);
  await stockPastSales(published, sellers.hugo._id);
  await stockReports(published, sellers.lucia._id, sellers.oliver);
  await stockSpam();
  await stockInvitation();
  await runDemoTasks();
}

/** Stocks the demo marketplace, once, and returns the accounts to try it with. */
export async function stockDemo(report: (line: string) => void): Promise<typeof ACCOUNTS> {
  const marker = join(settings().DATA_DIR, 'stocked');
  if (!existsSync(marker)) {
    if (!isSameMarket(region(), DEFAULT_REGION)) {
      throw new OperatorError(
        `The demo's towns and prices are the default country's. Delete ${settings().DATA_DIR} and run it again.`,
      );
    }
    // Keeps the demo's own reports and mail out of the log.
    const { level } = log;
    log.level = 'error';
    await stock(report).finally(() => (log.level = level));
    await writeFile(marker, '');
  }
  return ACCOUNTS;
}
