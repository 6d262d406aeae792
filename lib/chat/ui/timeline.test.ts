import { scamPatternOf } from '@/lib/safety/scam-patterns';
import type { Message } from '../schema';
import { suspectText, timelineOf } from './timeline';

const at = (seconds: number) => new Date(1e12 + seconds * 1000).toISOString();
const message = (seconds: number, text = '', _id = 'ana') =>
  ({ createdAt: at(seconds), text, sender: { _id } }) as Message;

test('timelineEvents go between the messages, and wait for earlier ones that are not loaded', () => {
  const steps = [1, 3, 5].map((seconds) => ({ key: 'step', at: at(seconds), content: null }));
  const times = (hasEarlier: boolean) =>
    timelineOf([message(2), message(4)], steps, hasEarlier).map((entry) => entry.at);
  expect(times(false)).toEqual([1, 2, 3, 4, 5].map(at));
  expect(times(true)).toEqual([2, 3, 4, 5].map(at));
});

test('a scam that was cut in two is still seen', () => {
  const second = message(60, '0418 4502 0005 1332');
  const isFlagged = (first: Message) =>
    !!scamPatternOf(suspectText(second, { at: first.createdAt, message: first }));
  expect(isFlagged(message(59, 'ES91 2100'))).toBe(true);
  expect(isFlagged(message(0, 'ES91 2100'))).toBe(false);
  expect(isFlagged(message(59, 'ES91 2100', 'ben'))).toBe(false);
});
