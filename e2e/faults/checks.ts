import { isDeepStrictEqual } from 'node:util';
import type { mongo } from 'mongoose';
import { hashToken } from '@/lib/platform/secret';
import type { Client } from './client';
import type { Ledger } from './ledger';
import type { MailServer } from './mail-server';

interface Evidence {
  db: mongo.Db;
  ledger: Ledger;
  client: Client;
  mail: MailServer;
}

type Row = { _id: string };

/** Reads past the product's own code, with ids as strings. */
async function read({ db }: Evidence, collection: string, sort: mongo.Sort = '_id') {
  const documents = await db.collection(collection).find().sort(sort).toArray();
  return JSON.parse(JSON.stringify(documents)) as (Row & mongo.Document)[];
}

/** Compares only the fields that `expected` has. */
function differences(kind: string, expected: Row[], found: Row[]) {
  const unmatched = new Map(found.map((row) => [row._id, row]));
  const problems = expected.flatMap((row) => {
    const match = unmatched.get(row._id);
    unmatched.delete(row._id);
    if (!match) return `${kind} lost: ${row._id}`;
    return isDeepStrictEqual({ ...match, ...row }, match) ? [] : `${kind} altered: ${row._id}`;
  });
  return [...problems, ...[...unmatched.keys()].map((_id) => `${kind} doubled or undead: ${_id}`)];
}

async function checkAdverts(evidence: Evidence) {
  const stored = (await read(evidence, 'adverts')).map((advert) => ({
    ...advert,
    photoIds: advert.photos.map(({ _id }: Row) => _id),
  }));
  return differences('advert', [...evidence.ledger.adverts.values()], stored);
}

async function listAll({ client }: Evidence, query: string) {
  const found: Row[] = [];
  for (let page = 1; ; page++) {
    const { json } = await client.insist('GET', `/api/adverts?${query}&limit=100&page=${page}`);
    found.push(...json.results);
    if (page >= json.totalPages) return found;
  }
}

async function checkSearch(evidence: Evidence) {
  const adverts = [...evidence.ledger.adverts.values()];
  const listings = adverts.map(({ _id, name, priceCents }) => ({ _id, name, price: priceCents }));
  const forSale = adverts
    .filter(({ sold, reserved }) => !sold && !reserved)
    .map(({ _id }) => ({ _id }));
  return [
    ...differences('listing', listings, await read(evidence, 'listings')),
    ...differences('search result', forSale, await listAll(evidence, 'name=table&available=true')),
  ];
}

async function checkPhotos(evidence: Evidence) {
  const photos = await read(evidence, 'photos');
  const files = await read(evidence, 'pictures.files');
  const chunks = await evidence.db
    .collection('pictures.chunks')
    .aggregate([{ $group: { _id: '$files_id', bytes: { $sum: { $binarySize: '$data' } } } }])
    .toArray();
  const bytes = new Map(chunks.map((file) => [String(file._id), file.bytes]));
  const whole = new Set(files.filter((f) => f.length === bytes.get(f._id)).map(({ _id }) => _id));
  const filesOf = (photo: mongo.Document): string[] =>
    photo.files.map(({ fileId }: mongo.Document) => fileId);

  const problems = [];
  for (const advert of await read(evidence, 'adverts')) {
    for (const { _id } of advert.photos) {
      const photo = photos.find((one) => one._id === _id);
      const isKept = photo?.advertId === advert._id && !photo.expiresAt;
      const served = await evidence.client.ask('GET', `/photos/${_id}/full.webp`);
      if (!isKept || !filesOf(photo).every((id) => whole.has(id)) || served?.status !== 200) {
        problems.push(`photo missing: ${_id} of advert ${advert._id}`);
      }
    }
  }
  // Whatever no photo accounts for would never be swept.
  const accounted = new Set(photos.flatMap(filesOf));
  const strays = [...bytes.keys()].filter((id) => !accounted.has(id));
  return [...problems, ...strays.map((id) => `picture file stray: ${id}`)];
}

async function checkMessages(evidence: Evidence) {
  const stored = await read(evidence, 'messages', 'seq');
  const problems = differences('message', evidence.ledger.messages, stored);
  for (const chat of await read(evidence, 'chats')) {
    const numbers = stored.filter(({ chatId }) => chatId === chat._id).map(({ seq }) => seq);
    if (numbers.length !== chat.seq || numbers.some((seq, at) => seq !== at + 1)) {
      problems.push(`chat has gaps: ${chat._id}`);
    }
  }
  return problems;
}

async function checkDeals(evidence: Evidence) {
  const acknowledged = [...evidence.ledger.deals.values()];
  return differences('deal', acknowledged, await read(evidence, 'deals'));
}

async function checkMail(evidence: Evidence) {
  const { ledger, mail } = evidence;
  const links = await read(evidence, 'resets');
  const tokens = mail.received.map(({ text }) => text?.match(/reset-password\/([\w-]+)/)?.[1]);
  const mailed = new Set(tokens.map((token) => hashToken(token ?? '')));
  const problems = links.filter(({ _id }) => !mailed.has(_id)).map((l) => `mail lost: ${l._id}`);

  for (const userId of new Set(ledger.resets.map((reset) => reset.userId))) {
    const asked = ledger.resets.filter((reset) => reset.userId === userId);
    const tries = asked.reduce((sum, reset) => sum + reset.tries, 0);
    const made = links.filter((link) => link.userId === userId).length;
    if (made < asked.length) problems.push(`reset link lost: member ${userId}`);
    if (made > tries) problems.push(`reset link doubled: member ${userId}`);
  }
  return problems;
}

/** The collections that still mention a member, whichever feature they belong to. */
export async function tracesOf(db: mongo.Db, { _id, username }: Row & { username: string }) {
  const traces = [];
  for (const { name } of await db.listCollections().toArray()) {
    if (name === 'pictures.chunks') continue;
    // The task that looks once more for stragglers holds only the id.
    const others = name === 'tasks' ? { kind: { $ne: 'erasure' } } : {};
    const text = JSON.stringify(await db.collection(name).find(others).toArray());
    if (text.includes(_id) || text.includes(username)) traces.push(name);
  }
  return traces;
}

async function checkDeparted({ db, ledger, client }: Evidence) {
  const problems = [];
  for (const member of ledger.departed) {
    const traces = await tracesOf(db, member);
    problems.push(...traces.map((name) => `deleted member remains: ${member._id} in ${name}`));
    const answer = await client.ask('GET', '/api/users/me', { token: member.token });
    if (answer?.status !== 401) problems.push(`deleted member is logged in: ${member._id}`);
  }
  return problems;
}

/** Every way in which the store differs from what was acknowledged. */
export async function findProblems(evidence: Evidence): Promise<string[]> {
  const checks = [
    checkAdverts,
    checkSearch,
    checkPhotos,
    checkMessages,
    checkDeals,
    checkMail,
    checkDeparted,
  ];
  return (await Promise.all(checks.map((check) => check(evidence)))).flat();
}
