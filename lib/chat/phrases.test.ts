import { scamPatternOf } from '@/lib/safety/scam-patterns';
import { PHRASES, phrasesFor, type Situation } from './phrases';
import { messageInput } from './schema';
import { listPhrases } from './server/wording';

const MOMENTS = ['asking', 'bargaining', 'arranging', 'meeting', 'done'] as const;
const buyer: Situation = { moment: 'asking', advertType: 'sell', isOwner: false };
const fitting = (changes: Partial<Situation>) => phrasesFor({ ...buyer, ...changes }).fitting;

test('the phrases follow the role, the moment and what was just said', () => {
  expect(fitting({})[0]).toBe('isAvailable');
  expect(fitting({ said: ['isAvailable'] }).at(-1)).toBe('isAvailable');
  expect(fitting({ advertType: 'buy' })[0]).toBe('stillLooking');
  expect(fitting({ advertType: 'buy', isOwner: true })[0]).toBe('anyDamage');
  expect(fitting({ moment: 'meeting' })).toContain('atTheDoor');
  expect(fitting({ moment: 'meeting', isOwner: true })).not.toContain('atTheDoor');
  expect(fitting({ isOwner: true, heard: 'lift' }).slice(0, 2)).toEqual(['yes', 'no']);
});

test('on a delivery it is the seller who travels', () => {
  const meeting = (isOwner: boolean) => fitting({ moment: 'meeting', isDelivery: true, isOwner });
  expect(meeting(true)).toEqual(expect.arrayContaining(['address', 'onMyWay', 'lift', 'canPark']));
  expect(meeting(true)).not.toContain('bringHelp');
  expect(meeting(false)).toContain('coming');
  expect(meeting(false)).not.toContain('onMyWay');
});

test('nothing is said of money when the thing is free', () => {
  const bargaining = (isOwner: boolean) => fitting({ moment: 'bargaining', isFree: true, isOwner });
  expect(bargaining(false)).toEqual(['seeFirst', 'thinking', 'doYouDeliver', 'thanks']);
  expect(bargaining(true)).toEqual(['thinking', 'thanks']);
});

test('nobody is ever left without a phrase, and every phrase is offered some time', () => {
  const offers = MOMENTS.flatMap((moment) =>
    (['sell', 'buy'] as const).flatMap((advertType) =>
      [true, false].flatMap((isOwner) =>
        [undefined, ...PHRASES].flatMap((heard) =>
          [false, true].map((isDelivery) =>
            fitting({ moment, advertType, isOwner, isDelivery, heard }),
          ),
        ),
      ),
    ),
  );
  expect(offers).not.toContainEqual([]);
  expect(new Set(offers.flat())).toEqual(new Set(PHRASES));
});

test('each would pass as a message, with no scam hint', () => {
  for (const text of listPhrases().flatMap(({ en, es }) => [en, es])) {
    expect(messageInput.parse({ text }).text).toBe(text);
    expect(scamPatternOf(text)).toBeFalsy();
  }
});
