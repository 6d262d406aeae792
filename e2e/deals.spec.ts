import { readFile } from 'node:fs/promises';
import { paths } from '@/lib/shared/paths';
import { expectAccessible } from './support/accessibility';
import { bubble, enterRoom, expectConnection } from './support/chat';
import { offer, press, step, ticket } from './support/deals';
import { savedMail } from './support/screens';
import { expect, test } from './support/test';

test.use({ timezoneId: 'Europe/London', actionTimeout: 15_000 });

test('an English buyer and a Spanish seller go from offer to both reviews @phone-only', async ({
  page: buyers,
  member: buyer,
  newMember,
  site,
}) => {
  test.slow();
  const seller = await newMember();
  const advert = await seller.publish({ price: 200, widthCm: 140, depthCm: 80, heightCm: 75 });
  const sellers = await seller.openPage({ locale: 'es-ES', timezoneId: 'Europe/Madrid' });

  await test.step('they bargain', async () => {
    await buyers.goto(paths.advert(advert));
    await expect(buyers.getByRole('region', { name: 'Seller' })).toContainText('New here');
    await press(buyers, 'Make an offer');
    await buyers.getByRole('radio', { name: '€160' }).check();
    await expectAccessible(buyers);
    await press(buyers, 'Send offer', 'dialog');
    await expect(ticket(buyers)).toContainText(`${seller.username} has until`);
    await expectConnection(buyers, 'live');

    await enterRoom(sellers, new URL(buyers.url()).pathname);
    await expect(sellers.getByRole('log')).toContainText(`${buyer.username} ofreció 160`);
    await press(sellers, 'Opciones');
    await press(sellers, 'Contraofertar');
    await sellers.getByRole('radio', { name: '180' }).check();
    await press(sellers, 'Enviar oferta', 'dialog');
    await expect(buyers.getByRole('log')).toContainText(`${seller.username} countered with €180`);
    await press(buyers, 'Accept');
    await expect(ticket(sellers)).toContainText('Acordado y reservado');
  });

  await test.step('they arrange the pickup, each on their own clock', async () => {
    await press(buyers, 'Is there a lift?');
    await expect(bubble(sellers, '¿Hay ascensor?')).toBeVisible();
    await press(sellers, 'Proponer horarios');
    await press(sellers, 'Añadir otro horario', 'dialog');
    await sellers.getByLabel('Hora', { exact: true }).last().selectOption('11:30');
    await expectAccessible(sellers);
    await press(sellers, 'Proponer', 'dialog');
    await expect(ticket(buyers).getByRole('button', { name: '17:00' })).toBeVisible();
    await press(buyers, /10:30/);
    await expect(ticket(sellers)).toContainText(/Recogida el .*11:30/);
    await expect(ticket(buyers)).toContainText('The seller has yet to give the address.');

    await press(sellers, 'Dar la dirección');
    await sellers.getByLabel('Dirección o punto de encuentro').fill('Calle del Olmo 9');
    await press(sellers, 'Compartir', 'dialog');
    await expect(ticket(buyers)).toContainText('Calle del Olmo 9');
    await expectAccessible(buyers);
    const download = buyers.waitForEvent('download');
    await buyers.getByRole('link', { name: 'Add to calendar' }).click();
    expect(await readFile(await (await download).path(), 'utf8')).toContain('Calle del Olmo 9');
  });

  await test.step('the buyer tries it in their car', async () => {
    await press(buyers, 'Options');
    await buyers.getByRole('link', { name: 'Details and car fit' }).click();
    await buyers.getByLabel('Which car?').selectOption('Small car, seats up');
    await expect(buyers.getByText('No, it will not fit')).toBeVisible();
    await buyers.getByLabel('Which car?').selectOption('Small van');
    await expect(buyers.getByText('Yes, it fits')).toBeVisible();
    await expectAccessible(buyers);
  });

  await test.step('it is sold, and each reviews the other', async () => {
    await press(sellers, 'Marcar como vendido');
    await press(sellers, 'Sí, está hecho', 'dialog');
    await press(buyers, 'Write a review');
    await buyers.getByRole('radio', { name: '4 stars' }).check();
    await buyers.getByLabel('A few words').fill('Just as described.');
    await press(buyers, 'Send review', 'dialog');
    await press(buyers, 'Send me the link', 'dialog');
    const dealPage = buyers.url();
    const mail = await savedMail(site, buyer.email, 'Confirm');
    await buyers.goto(/http\S+confirm-email\S+/.exec(mail)![0]);
    await expect(buyers.getByText('Your address is confirmed.')).toBeVisible();
    await buyers.goto(dealPage);
    await press(buyers, 'Write a review');
    await expect(buyers.getByLabel('A few words')).toHaveValue('Just as described.');
    await press(buyers, 'Send review', 'dialog');
    await expect(ticket(buyers)).toContainText('Thank you for your review.');
    await buyers.goto(paths.advert(advert));
    await expect(buyers.getByRole('main')).not.toContainText('Just as described.');

    await site.withDatabase((db) =>
      db.collection('users').updateOne({ email: seller.email }, { $set: { emailConfirmed: true } }),
    );
    await press(sellers, 'Valorar');
    await sellers.getByRole('radio', { name: '5 estrellas' }).check();
    await expectAccessible(sellers);
    await press(sellers, 'Enviar valoración', 'dialog');
    await expect(ticket(sellers)).toContainText('Gracias por tu valoración.');
  });

  await buyers.reload();
  const card = buyers.getByRole('region', { name: 'Seller' });
  await expect(card).toContainText(/4\.0.*1 deal completed.*Just as described/);
  await sellers.goto(paths.seller(buyer.username));
  await expect(sellers.getByRole('img', { name: '5 de 5 estrellas' })).toHaveCount(2);
  await expectAccessible(sellers);
  await sellers.getByRole('link', { name: 'Denunciar valoración' }).click();
  await expect(sellers.getByRole('button', { name: 'Enviar denuncia' })).toBeVisible();
});

test('a seller chooses among offers, and those who wait or lose are told', async ({
  page,
  member: seller,
  newMember,
}) => {
  const [low, high, late] = await Promise.all([newMember(), newMember(), newMember()]);
  const advert = await seller.publish();
  await offer(high, advert, 110);
  await offer(low, advert, 90);

  await page.goto(paths.advert(advert));
  await press(page, 'Reserve');
  await expect(page.getByRole('dialog')).toContainText(high.username);
  await expectAccessible(page);
  await press(page, new RegExp(high.username), 'dialog');
  await expect(page.getByText(`Held for ${high.username}.`)).toBeVisible();

  const lates = await late.openPage();
  await lates.goto(paths.advert(advert));
  await press(lates, 'Make a backup offer');
  await lates.getByLabel('Your price').fill('much');
  await press(lates, 'Send offer', 'dialog');
  await expect(lates.getByLabel('Your price')).toHaveAttribute('aria-invalid', 'true');
  await lates.getByLabel('Your price').fill('100');
  await press(lates, 'Send offer', 'dialog');
  await expect(ticket(lates)).toContainText('€100');

  await page.getByRole('link', { name: /interested people/ }).click();
  const names = page.getByRole('main').getByRole('heading', { level: 2 });
  await expect(names).toHaveText([high, late, low].map(({ username }) => username));
  await ticket(page).nth(1).getByRole('button', { name: 'Accept as backup' }).click();
  await expect(ticket(lates)).toContainText('You are number 1 in the line');
  await expectAccessible(page);

  await lates.goto(paths.deals);
  await page.goBack();
  await press(page, 'Cancel reservation');
  await expect(page.getByRole('dialog')).toContainText(`Ends your deal with ${high.username}`);
  await press(page, 'Confirm', 'dialog');
  await expect(lates.getByText('Your turn has come.')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Reserve', exact: true })).toBeVisible();
  await press(page, 'Mark as sold');
  await press(page, 'Someone else', 'dialog');
  await expect(page.getByRole('dialog')).toContainText('This ends 2 deals for good.');
  await press(page, 'Mark as sold', 'dialog');
  await expect(lates.getByText('It went to someone else.')).toBeVisible();
  await expectAccessible(lates);
});

test('several pieces are ticked for one offer, which survives a dropped answer @phone', async ({
  page,
  newMember,
  member,
}) => {
  const seller = await newMember();
  for (const name of ['Oak table', 'Cane chair', 'Brass lamp']) await seller.publish({ name });
  await page.goto(paths.seller(seller.username));
  await page.getByRole('checkbox', { name: 'Oak table' }).check();
  await page.reload();
  await page.getByRole('checkbox', { name: 'Cane chair' }).check();
  await expect(page.getByText('2 pieces · €240')).toBeVisible();
  await expectAccessible(page);

  await press(page, 'Make an offer');
  await page.route('**/api/deals', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await press(page, 'Send offer', 'dialog');
  await expect(page.getByRole('dialog').getByRole('alert')).toBeVisible();
  await press(page, 'Send offer', 'dialog');
  await expect(page.getByRole('list', { name: 'Pieces' }).getByRole('link')).toHaveText([
    'Oak table',
    'Cane chair',
  ]);
  expect((await (await member.api.get('/api/deals')).json()).results).toHaveLength(1);

  const sellers = await seller.openPage();
  await sellers.goto(paths.deals);
  await expect(sellers.getByRole('heading', { name: 'Waiting for you' })).toBeVisible();
  await sellers.getByRole('link', { name: 'Oak table and 1 more' }).click();
  await press(sellers, 'Decline');
  await press(sellers, 'Decline', 'dialog');
  await expect(ticket(page)).toContainText(`${seller.username} declined the offer.`);
});

test('six in the evening is still that after the clocks change', async ({
  page,
  member,
  newMember,
  site,
}) => {
  const seller = await newMember();
  const { _id } = await step(seller, await offer(member, await seller.publish()), 'accept');
  // The server's clock cannot be moved, so it refuses these times, and they are stored by hand.
  await page.clock.setFixedTime('2025-03-28T12:00:00Z');
  await page.goto(paths.deal(_id));
  await press(page, 'Propose times');
  await press(page, 'Add another time', 'dialog');
  const request = page.waitForRequest('**/steps');
  await press(page, 'Propose', 'dialog');
  const { times } = (await request).postDataJSON() as { times: string[] };
  expect(times).toEqual(['2025-03-29T18:00:00.000Z', '2025-03-30T17:00:00.000Z']);
  await expect(page.getByRole('dialog')).toContainText('That time has already passed.');

  const proposal = { step: 'propose-times', times: times.map((time) => new Date(time)) };
  await site.withDatabase((db) =>
    db
      .collection<{ _id: string }>('deals')
      .updateOne(
        { _id },
        { $set: { 'history.1': { ...proposal, state: 'agreed', at: new Date() } } },
      ),
  );
  await page.reload();
  await expect(page.getByRole('main')).toContainText(/29 Mar, 18:00 GMT · Sun,? 30 Mar, 18:00 BST/);
});

test('an open chat offers at the price of now, and not once the piece is sold', async ({
  page,
  member,
  newMember,
}) => {
  const seller = await newMember();
  const advert = await seller.publish({ price: 120 });
  const { chat } = await (await member.api.get(`/api/chat/${advert._id}`)).json();
  await enterRoom(page, paths.chatRoom(chat._id));

  await seller.api.patch(`/api/adverts/${advert._id}`, { data: { price: 90 } });
  await expect(page.getByText('€90')).toBeVisible();
  await press(page, 'Make an offer');
  await expect(page.getByRole('radio', { name: '€90' })).toBeChecked();
  await press(page, 'Cancel', 'dialog');

  await seller.api.patch(`/api/adverts/${advert._id}/toggle-sold`);
  await expect(page.getByRole('button', { name: 'Make an offer' })).toBeHidden();
});

test('My chats shows an offer that came with no message', async ({ page, member, newMember }) => {
  const [advert, first, second] = [await member.publish(), await newMember(), await newMember()];
  await step(member, await offer(first, advert, 60), 'decline');
  await offer(first, advert, 80);
  await offer(second, advert, 110);
  await page.goto(paths.chats);
  await expect(page.getByRole('main').getByRole('listitem')).toContainText([
    `€110 · Offer from ${second.username}.`,
    `€80 · Offer from ${first.username}.`,
  ]);
  await expect(page.getByRole('heading', { name: 'Waiting for you (2)' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Chats 2 deals wait for you' })).toBeVisible();
  await expect(page.getByText('No messages yet')).toHaveCount(0);
  await expectAccessible(page);
});
