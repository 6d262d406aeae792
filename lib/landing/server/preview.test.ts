import sharp from 'sharp';
import { withDatabase } from '@/lib/testing/database';
import { createAdvert, createMember } from '@/lib/testing/factories';
import { jpeg, QUARTERS } from '@/lib/testing/pictures';
import { previewOf, previewPicture } from './preview';
import { drawTicket } from './ticket';

withDatabase();

const TICKET = [244, 201, 93];

async function colourAt(picture: Buffer, left: number, top: number) {
  return [...(await sharp(picture).extract({ left, top, width: 1, height: 1 }).raw().toBuffer())];
}
const like = (colour: number[]) => colour.map((level) => expect.closeTo(level, -1.4));

test.each([
  ['a tall photo stands whole in the middle', 400, 800, [450, 750]],
  ['a wide one fills the picture', 1600, 900, [5, 1195]],
])('%s, under the ticket', async (_, width, height, [left, right]) => {
  const advert = await createAdvert(await createMember('Lucia'), {
    image: await jpeg(width, height),
  });
  const picture = await previewPicture(advert, 'en');
  expect(await sharp(picture).metadata()).toMatchObject({
    format: 'jpeg',
    width: 1200,
    height: 630,
  });
  expect(await colourAt(picture, left!, 4)).toEqual(like(QUARTERS.topLeft));
  expect(await colourAt(picture, right!, 626)).toEqual(like(QUARTERS.bottomRight));
  expect(await colourAt(picture, 312, 590)).toEqual(like(TICKET));
});

test('the picture and its address change with the price, the language and the status', async () => {
  const advert = await createAdvert(await createMember('Lucia'));
  const shown = [
    [advert, 'en'],
    [advert, 'es'],
    [{ ...advert, priceCents: 100_000_000 }, 'en'],
    [{ ...advert, sold: true }, 'en'],
    [{ ...advert, type: 'buy' }, 'en'],
  ] as const;
  const pictures = await Promise.all(shown.map(([one, locale]) => previewPicture(one, locale)));
  expect(new Set(pictures.map((picture) => picture.toString('hex'))).size).toBe(shown.length);
  expect(new Set(shown.map(([one, locale]) => previewOf(one, locale).url)).size).toBe(shown.length);
});

test("a ticket's text is outlines, which need no font of the machine", () => {
  const { svg } = drawTicket('1.250,75\u00a0€', 72);
  expect(svg).not.toMatch(/<text|font/);
  // One for each character but the space, and the ticket itself.
  expect(new Set(svg.match(/ d="M[^"]+"/g)).size).toBe(9);
});
