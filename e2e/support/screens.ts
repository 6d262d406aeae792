import { readdirSync, readFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { simpleParser } from 'mailparser';
import type { Site } from './start-site';

/** The header's entries, with the menu opened first on a phone. */
export async function menu(page: Page) {
  const toggle = page.getByRole('button', { name: /^Men[uú]$/, expanded: false });
  if (await toggle.isVisible()) await toggle.click();
  return page.locator('#menu');
}

/** Next keeps an alert of its own outside `main`, to announce page changes. */
export function alertOf(page: Page) {
  return page.getByRole('main').getByRole('alert');
}

export function cardNames(page: Page) {
  return page.getByRole('article').getByRole('heading', { level: 3 });
}

export async function logIn(page: Page, username: string, password: string) {
  await page.getByLabel('Username').fill(username);
  await page.getByLabel('Password').fill(password);
  await page.getByRole('button', { name: 'Log In' }).click();
}

/** Waits for the mail that a site with no SMTP server saves for `address`, and gives its text. */
export async function savedMail(site: Site, address: string, subject: string) {
  const folder = join(site.dataDir, 'mail');
  const find = () =>
    (existsSync(folder) ? readdirSync(folder) : [])
      .filter((name) => name.endsWith('.eml'))
      .map((name) => readFileSync(join(folder, name), 'utf8'))
      .find((mail) => mail.includes(`To: ${address}`) && mail.includes(`Subject: ${subject}`));
  await expect.poll(find).toBeDefined();
  return (await simpleParser(find()!)).text!;
}
