import { expect, type APIResponse, type Page } from '@playwright/test';
import type { Deal } from '@/lib/deals/schema';
import type { TestMember } from './test';

async function dealIn(response: APIResponse): Promise<Deal> {
  await expect(response).toBeOK();
  return (await response.json()).deal;
}

type Id = { _id: string };

export async function offer({ api }: TestMember, adverts: Id | Id[], price = 100) {
  const advertIds = [adverts].flat().map(({ _id }) => _id);
  return dealIn(await api.post('/api/deals', { data: { advertIds, price } }));
}

export async function step({ api }: TestMember, { _id, version }: Deal, name: string, fields = {}) {
  const data = { step: name, version, ...fields };
  return dealIn(await api.post(`/api/deals/${_id}/steps`, { data }));
}

export const ticket = (page: Page) => page.getByRole('region', { name: /^(Deal with|Trato con) / });

export async function press(page: Page, name: string | RegExp, within: 'main' | 'dialog' = 'main') {
  await page.getByRole(within).getByRole('button', { name, exact: true }).click();
}
