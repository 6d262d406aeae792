import { existsSync } from 'node:fs';
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { createTransport, type SendMailOptions } from 'nodemailer';
import { log } from '../log';
import { settings } from '../settings';
import { MAIL_LIFE_MS, type QueuedMail } from './mail';

// Without SMTP, mail goes to files, each named for its time and its member so that it can be removed.

const folder = (): string => path.resolve(settings().DATA_DIR, 'mail');
const stampOf = (time: number): string => new Date(time).toISOString().replaceAll(':', '');

export async function saveMail(
  { id, userId = 'nobody' }: QueuedMail,
  message: SendMailOptions,
): Promise<void> {
  const composer = createTransport({ streamTransport: true, buffer: true, newline: 'windows' });
  const composed = await composer.sendMail(message);
  const file = path.join(folder(), `${stampOf(Date.now())}-${userId}-${id}.eml`);
  // Only the operator may read these: they hold reset links.
  await mkdir(folder(), { recursive: true, mode: 0o700 });
  await writeFile(file, composed.message, { mode: 0o600 });
  const cause = settings().SMTP_URL ? 'This is a rehearsal' : 'SMTP_URL is not set';
  log.info(`${cause}, so a mail was saved as ${file}`);
}

async function removeSaved(isToGo: (name: string) => boolean): Promise<void> {
  const names = existsSync(folder()) ? await readdir(folder()) : [];
  for (const name of names.filter((name) => /^\d{4}-.*\.eml$/.test(name) && isToGo(name))) {
    await rm(path.join(folder(), name), { force: true });
  }
}

export function sweepSavedMail(): Promise<void> {
  const oldestKept = stampOf(Date.now() - MAIL_LIFE_MS);
  return removeSaved((name) => name < oldestKept);
}

export function eraseSavedMail(userId: string): Promise<void> {
  return removeSaved((name) => name.includes(`-${userId}-`));
}
