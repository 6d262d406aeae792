import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Advert } from '@/lib/adverts/schema';
import { settings } from '@/lib/platform/settings';
import { Throttles } from '@/lib/platform/throttle';
import { withDatabase } from '@/lib/testing/database';
import { createMember, type TestMember } from '@/lib/testing/factories';
import { actionsOf, fileOf, importRows, upload, zipOf } from '@/lib/testing/imports';
import { jpeg } from '@/lib/testing/pictures';
import { ImportFiles } from './model';

withDatabase();

let ana: TestMember;
beforeEach(async () => void (ana = await createMember('ana')));

const stock = async (): Promise<Advert[]> =>
  (await ana.api.get('/api/myAdverts')).body.results.toReversed();
// Each test picture has a width of its own.
const widths = async () => (await stock()).map(({ images }) => images.map(({ width }) => width));
const notesOf = (rows: Awaited<ReturnType<typeof importRows>>) =>
  rows.map(({ notes }) => notes.map(({ message }) => message).join());

test('photos come by name from a zip or loose files, and once', async () => {
  const zip = await zipOf({
    'Fotos/Sillón 1.JPG': await jpeg(41),
    '__MACOSX/._x.jpg': 'junk',
    'broken.jpg': 'text',
    'B_2.jpg': await jpeg(44),
  });
  const photos = [
    fileOf('photos.zip', zip),
    fileOf('two.jpg', await jpeg(42)),
    fileOf('b.jpg', await jpeg(43)),
  ];
  const sheet =
    'ref;name;price;fotos\nA;Chair;5;two.jpg, sillón 1.jpg\nB;Lamp;5;\nC;Rug;5;broken.jpg|lost.jpg';
  expect(notesOf(await importRows(ana, sheet, { photos }))).toEqual([
    '',
    '',
    expect.stringMatching(/broken.jpg.*not allowed.*lost.jpg/),
  ]);
  expect(await widths()).toEqual([[42, 41], [43, 44], []]);
  expect(await Throttles.countDocuments({ _id: /^(photos|adverts):/ })).toBe(0);
  expect(await ImportFiles.countDocuments({ name: { $exists: true } })).toBe(0);

  const [chair] = await stock();
  await ana.api.patch(`/api/adverts/${chair!._id}`, { photoIds: [chair!.images[0]!._id] });
  expect(actionsOf(await importRows(ana, sheet, { photos }))).toEqual(['same', 'same', 'same']);
  expect(actionsOf(await importRows(ana, sheet))).toEqual(['same', 'same', 'same']);
  await importRows(ana, sheet, { photos: fileOf('lost.jpg', await jpeg(45)) });
  expect(await widths()).toEqual([[42], [43, 44], [45]]);
});

test.each([
  ['claims too much', 2 ** 31, /unpacks to over/],
  ['holds more than it claims', 10, /damaged/],
])('a zip that %s is refused, and nothing of it is kept', async (_, size, cause) => {
  const zip = await zipOf({ 'a.jpg': await jpeg() });
  zip.writeUInt32LE(size, zip.indexOf('PK\x01\x02', 0, 'latin1') + 24);
  // As deflated, since the two sizes of a stored entry must be equal.
  zip.writeUInt16LE(8, zip.indexOf('PK\x01\x02', 0, 'latin1') + 10);
  const { status, body } = await upload(ana, 'name,price\nLamp,5', {
    photos: fileOf('a.zip', zip),
  });
  expect([status, body.message]).toEqual([400, expect.stringMatching(cause)]);
  expect(await ImportFiles.countDocuments()).toBe(0);
});

test('addresses are fetched from PHOTO_ORIGINS only, also after a redirect', async () => {
  const picture = await jpeg(50);
  const asked: string[] = [];
  const originOf = (server: Server) => `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const other = createServer(
    (request, response) => void (asked.push(request.url!), response.end(picture)),
  );
  const shop = createServer(({ url }, response) => {
    const location = { '/moved': '/good', '/away': `${originOf(other)}/good` }[url!];
    if (location) response.writeHead(302, { location }).end();
    else if (url === '/gone') response.writeHead(404).end();
    else response.end(url === '/huge' ? Buffer.alloc(11 * 2 ** 20) : picture);
  });
  await Promise.all(
    [shop, other].map((server) => once(server.listen(0, '127.0.0.1'), 'listening')),
  );
  settings().PHOTO_ORIGINS = [originOf(shop)];
  try {
    const addresses = [
      ...['good', 'moved', 'away', 'gone', 'huge'].map((path) => `${originOf(shop)}/${path}`),
      `${originOf(other)}/good`,
    ];
    const rows = await importRows(
      ana,
      ['name,price,image', ...addresses.map((address, at) => `Lamp ${at},5,${address}`)].join('\n'),
    );
    expect(notesOf(rows)).toEqual(
      [
        /^$/,
        /^$/,
        /leads somewhere/,
        /could not be fetched/,
        /10MB/,
        /does not fetch from there/,
      ].map((cause) => expect.stringMatching(cause)),
    );
    expect(await widths()).toEqual([[50], [50], [], [], [], []]);
    expect(asked).toEqual([]);
  } finally {
    settings().PHOTO_ORIGINS = [];
    for (const server of [shop, other]) server.close().closeAllConnections();
  }
});
