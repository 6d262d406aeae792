import { expect, type Page } from '@playwright/test';
import type { TestMember } from './test';

/** A new chat about a new advert of the seller's, with a way to write in it by HTTP. */
export async function startChat(buyer: TestMember, seller: TestMember, advert = {}) {
  const { _id: advertId } = await seller.publish(advert);
  const { chat } = await (await buyer.api.get(`/api/chat/${advertId}`)).json();
  return {
    advertId,
    room: `/chat/room/${chat._id}`,
    post: async (sender: TestMember, text: string) =>
      expect(await sender.api.post(`/api/chat/${chat._id}/message`, { data: { text } })).toBeOK(),
  };
}

export const expectConnection = (page: Page, state: string, timeout?: number) =>
  expect(page.locator('[data-connection]')).toHaveAttribute('data-connection', state, { timeout });

/** Without the unread poll, which would fetch whatever a broken socket had missed. */
export async function enterRoom(page: Page, url: string) {
  await page.route('**/api/chat/unread', (route) => route.abort());
  await page.goto(url);
  await expectConnection(page, 'live');
  return page;
}

export const composer = (page: Page) => page.getByRole('textbox', { name: 'Message' });

export async function say(page: Page, text: string) {
  await composer(page).fill(text);
  await composer(page).press('Enter');
}

export const bubble = (page: Page, hasText: string) => page.locator('[data-message]', { hasText });

export async function expectTexts(pages: Page[], texts: string[]) {
  for (const page of pages) {
    await expect(page.locator('[data-message]:has(time) > p[dir]')).toHaveText(texts);
  }
}
