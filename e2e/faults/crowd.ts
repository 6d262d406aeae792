import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from './client';
import type { Ledger } from './ledger';
import { join, type Member } from './member';
import { until } from './until';

const MEMBERS = 6;
const THINK_MS = 40;
const LOOK_EVERY_MS = 300;

/** A member's day, one write at a time. Both sides of each chat write to it at once. */
async function* routine(member: Member, chatIds: string[]) {
  for (let round = 0; ; round++) {
    const advert = await member.publish(round % 2 ? 'in the form' : 'uploaded first');
    yield;
    for (const chatId of chatIds) yield await member.say(chatId);
    if (round % 3 === 0) yield await member.askForResetLink();
    if (round % 3 === 1) yield await member.markSold(advert);
    if (round % 6 === 2) yield await member.withdraw(advert);
  }
}

/** Looks without retrying, as a browser does: each answer is the real thing or the 503. */
async function look(client: Client, path: string, shows: string, member?: Member) {
  const headers = member && { cookie: `next-auth.session-token=${member.token}` };
  const answer = await client.ask('GET', path, { headers });
  if (!answer) return;
  if (/session-token=;/.test(answer.headers.get('set-cookie') ?? '')) {
    client.problems.add(`${path} took the login cookie away`);
  }
  if (answer.status !== 503 && !(answer.status === 200 && answer.text.includes(shows))) {
    client.problems.add(`${path} answered ${answer.status} without "${shows}"`);
  }
}

/** Members who publish, upload and chat, and a few who read, until they are sent home. */
export async function gatherCrowd(client: Client, ledger: Ledger) {
  const members = await Promise.all(Array.from({ length: MEMBERS }, () => join(client, ledger)));
  const stalls = await Promise.all(members.map((member) => member.publish('in the form')));
  const chatIds = await Promise.all(
    members.map((member, at) => member.openChat(stalls.at(at - 1)!)),
  );

  const steps = members.map(() => 0);
  const pause = { longestMs: 0, since: performance.now() };
  let isLeaving = false;
  let failure: Error | undefined;

  async function work(member: Member, at: number) {
    const day = routine(member, [chatIds[at]!, chatIds[(at + 1) % MEMBERS]!]);
    while (!isLeaving) {
      await day.next();
      steps[at]!++;
      pause.longestMs = Math.max(pause.longestMs, performance.now() - pause.since);
      pause.since = performance.now();
      await sleep(THINK_MS);
    }
  }

  async function keepLooking(path: string, shows: string, member?: Member) {
    while (!isLeaving) {
      await look(client, path, shows, member);
      await sleep(LOOK_EVERY_MS);
    }
  }

  const [reader, stall] = [members[0]!, stalls[0]!];
  const running = [
    ...members.map(work),
    keepLooking(`/adverts?name=${stall.name.split(' ').at(-1)}`, stall._id),
    keepLooking(`/photos/${stall.photoIds[0]}/full.webp`, 'WEBP'),
    keepLooking('/my-profile', reader.email, reader),
    keepLooking('/api/users/me', reader.email, reader),
    keepLooking('/api/auth/session', reader.username, reader),
  ].map((activity) => activity.catch((error: Error) => void (failure ??= error)));

  return {
    members,
    /** One advert of each member, which is never withdrawn. */
    stalls,
    /** The longest time in which nobody had a write acknowledged. */
    longestPauseMs: () => pause.longestMs,

    /** Waits until every member has begun and finished another write. */
    async carriesOn() {
      const before = [...steps];
      await until('every member can write again', () => {
        if (failure) throw failure;
        return steps.every((count, at) => count >= before[at]! + 2);
      });
    },

    /** Each finishes the write in hand, so that none is left in doubt. */
    async leave() {
      isLeaving = true;
      await Promise.all(running);
      if (failure) throw failure;
    },
  };
}
