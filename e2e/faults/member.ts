import { randomInt, randomUUID } from 'node:crypto';
import type { Advert } from '@/lib/adverts/schema';
import { jpeg } from '@/lib/testing/pictures';
import { uniqueWord } from '../support/members';
import type { Call, Client } from './client';
import type { AdvertEntry, Ledger } from './ledger';

export type Member = Awaited<ReturnType<typeof join>>;

const picture = async () => new File([new Uint8Array(await jpeg())], 'photo.jpg');

function formOf(fields: Record<string, string | File>) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  return form;
}

/** A new member, who repeats each write until it is acknowledged and then enters it in `ledger`. */
export async function join(client: Client, ledger: Ledger) {
  const username = uniqueWord();
  const account = { username, email: `${username}@example.com`, password: 'a walnut sideboard' };
  await client.insist('POST', '/api/register', { body: account, alreadyDone: 409 });
  const login = (await client.insist('POST', '/api/login', { body: account })).json;
  const _id: string = login.user._id;
  const token: string = login.tokenJWT;

  async function write(method: string, path: string, call: Call = {}) {
    const answer = await client.insist(method, path, { token, ...call });
    ledger.writes++;
    return answer;
  }

  async function upload(): Promise<string> {
    const body = formOf({ image: await picture() });
    return (await write('POST', '/api/photos', { body })).json._id;
  }

  return {
    ...account,
    _id,
    token,
    write,

    async publish(photo: 'uploaded first' | 'in the form'): Promise<AdvertEntry> {
      const name = `Table ${username} ${uniqueWord()}`;
      const euros = randomInt(1, 1000);
      const photoId = photo === 'uploaded first' ? await upload() : undefined;
      const body = formOf({
        ...{ name, description: 'Seats six.', price: String(euros), type: 'sell', tags: 'Garden' },
        ...(photoId ? { photoIds: photoId } : { image: await picture() }),
      });
      const headers = { 'idempotency-key': randomUUID() };
      const advert: Advert = (await write('POST', '/api/adverts', { body, headers })).json;
      const entry = {
        _id: advert._id,
        ownerId: _id,
        name,
        priceCents: euros * 100,
        sold: false,
        photoIds: [photoId ?? advert.images[0]!._id],
      };
      ledger.adverts.set(entry._id, entry);
      return entry;
    },

    async markSold(advert: AdvertEntry) {
      await write('PATCH', `/api/adverts/${advert._id}/toggle-sold`, { body: { sold: true } });
      advert.sold = true;
    },

    async withdraw(advert: AdvertEntry) {
      await write('DELETE', `/api/adverts/${advert._id}`, { alreadyDone: 404 });
      ledger.adverts.delete(advert._id);
    },

    async openChat(advert: AdvertEntry): Promise<string> {
      return (await write('GET', `/api/chat/${advert._id}`)).json.chat._id;
    },

    async say(chatId: string) {
      const body = { text: `Is it ${uniqueWord()}?`, clientId: randomUUID() };
      const { json } = await write('POST', `/api/chat/${chatId}/message`, { body });
      ledger.messages.push({ _id: json.message._id, chatId, senderId: _id, text: body.text });
    },

    async askForResetLink() {
      const body = { email: account.email };
      const { tries } = await write('POST', '/api/auth/forgot-password', { body });
      ledger.resets.push({ userId: _id, tries });
    },
  };
}
