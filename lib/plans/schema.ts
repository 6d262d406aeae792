import * as z from 'zod';
import { advert, units } from '@/lib/adverts/schema';
import { HANDOVERS } from '@/lib/deals/rules/record';
import { SPACE_NAMES } from '@/lib/fit/spaces';
import { radiusKm } from '@/lib/search/schema';
import * as field from '@/lib/shared/fields';
import { says, type ErrorKey } from '@/lib/shared/messages';
import { MAX_BOUND_CENTS } from '@/lib/shared/money';
import { delivery } from '@/lib/users/delivery';
import {
  MAX_ITEMS,
  MAX_NEED_LENGTH,
  MAX_NEEDS,
  MAX_NOTE,
  MAX_PLACED,
  MAX_PLAN_NAME,
} from './limits';

/** Centimetres from a room's corner. A piece may pass a wall. */
const MAX_COORDINATE = 100_000;

const text = (max: number, key: ErrorKey): z.ZodType<string, string> =>
  field.text(max, { required: key, tooLong: key });

const quantity = field.optional(units).transform((count) => count ?? 1);
const q = text(MAX_NEED_LENGTH, 'plans.errors.needInvalid');
const budget = field.priceInCents(MAX_BOUND_CENTS);
const near = z.string(says('search.errors.placeUnknown')).trim();
const advertId = z
  .string(says('plans.errors.advertUnknown'))
  .regex(/^[0-9a-f]{24}$/i, says('plans.errors.advertUnknown'))
  .toLowerCase();

const need = z.object({ q, quantity }, says('plans.errors.needInvalid'));
export type Need = z.output<typeof need>;

const needCount = says('plans.errors.needCount');
const needs = z.array(need, needCount).max(MAX_NEEDS, needCount);
const needIndex = field
  .optional(field.integer(0, MAX_NEEDS - 1, 'plans.errors.needUnknown'))
  .meta({ description: 'An index into `needs`. By default the need for that kind of thing' });

const radius = z
  .union([z.number(), z.string()], says('search.errors.radiusInvalid'))
  .transform(String)
  .pipe(radiusKm);
const space = z.enum(SPACE_NAMES, says('search.errors.spaceUnknown'));

/** Where to look, as a list's filters say it. */
const area = z.object({
  near: near.min(1, says('search.errors.placeUnknown')),
  radiusKm: field.optional(radius),
  delivered: field.optional(field.flag),
  fitsIn: field.optional(space),
});
export type Area = Partial<z.output<typeof area>>;

/** `budget` comes out in cents, here and below. */
export const proposalInput = area.extend({ needs: needs.min(1, needCount), budget });
export type ProposalInput = z.output<typeof proposalInput>;

export const candidatesInput = area.extend({
  ...need.shape,
  budget: field.optional(budget).meta({ description: 'The most that the units may ask together' }),
});
export type CandidatesInput = z.output<typeof candidatesInput>;

const room = z.object(
  { widthCm: field.centimetres, depthCm: field.centimetres },
  says('plans.errors.roomInvalid'),
);

/** What is not sent stays, and what is sent empty is cleared. */
export const planChanges = z.object({
  name: text(MAX_PLAN_NAME, 'plans.errors.nameInvalid').optional(),
  budget: field.clearable(budget),
  needs: needs.optional(),
  needsBefore: needs.optional().meta({
    description: "The list that `needs` is an edit of. With it, others' changes since are kept",
  }),
  near: field.clearable(near),
  radiusKm: field.clearable(radius),
  delivered: field.clearable(field.flag),
  fitsIn: field.clearable(space),
  room: field.clearable(room),
});
export type PlanChanges = z.output<typeof planChanges>;

const itemCount = says('plans.errors.tooManyItems');

export const planInput = planChanges.omit({ needsBefore: true }).extend({
  name: text(MAX_PLAN_NAME, 'plans.errors.nameInvalid'),
  items: z
    .array(
      z.object({ advertId, quantity, need: needIndex }, says('plans.errors.advertUnknown')),
      itemCount,
    )
    .max(MAX_ITEMS, itemCount)
    .optional(),
});
export type PlanInput = z.output<typeof planInput>;

const atInvalid = says('plans.errors.atInvalid');
const coordinate = z
  .number(atInvalid)
  .min(-MAX_COORDINATE, atInvalid)
  .max(MAX_COORDINATE, atInvalid);
const at = z
  .object(
    {
      x: coordinate,
      y: coordinate,
      turned: z.boolean(atInvalid).default(false),
      out: z.boolean(atInvalid).optional().meta({ description: 'It is left out of the room' }),
    },
    atInvalid,
  )
  .meta({ description: "A piece's centre, in centimetres from the room's top left corner" });
export type At = z.output<typeof at>;

const vote = z.enum(['yes', 'no'], says('plans.errors.voteInvalid'));
export type Vote = z.output<typeof vote>;

export const itemChanges = z.object({
  quantity: field.optional(units),
  note: field
    .clearable(text(MAX_NOTE, 'plans.errors.noteInvalid'))
    .meta({ description: "The caller's own" }),
  vote: field.clearable(vote).meta({ description: "The caller's own" }),
  at: field.clearable(at),
  unit: field
    .optional(field.integer(0, MAX_PLACED - 1, 'plans.errors.atInvalid'))
    .meta({ description: 'Which of several units `at` places. The first is 0' }),
  ifPresent: field
    .optional(field.flag)
    .meta({ description: 'Answer 404 for an item that is not in the plan, instead of adding it' }),
  need: needIndex,
  replaces: field
    .optional(advertId)
    .meta({ description: 'An item that leaves the plan, and hands on its need and its place' }),
});
export type ItemChanges = z.output<typeof itemChanges>;

const search = z.string().meta({ description: 'A query string for `POST /api/searches`' });

const candidate = z.object({
  advert,
  quantity: z.int(),
  pieces: z.int().meta({ description: 'How many of the thing that is: 4 for one set of 4 chairs' }),
});
export type Candidate = z.output<typeof candidate>;

export const proposal = z.object({
  kind: z.enum(['fewest-trips', 'cheapest']),
  items: z.array(candidate.extend({ need: z.int() })),
  missing: z.array(z.int()),
  sellers: z.int(),
  deliveryPrice: z.number(),
  deliveryPriceCents: z.int(),
  total: z.number().meta({ description: 'Delivery included' }),
  totalCents: z.int(),
});
export type Proposal = z.output<typeof proposal>;

export const proposals = z.object({
  proposals: z.array(proposal),
  searches: z.array(search).meta({ description: 'One for each need' }),
});
export type Proposals = z.output<typeof proposals>;

/** Adverts to choose from, each with the units to take. The cheapest that have them all come first. */
export const candidates = z.object({ results: z.array(candidate) });

const item = z.object({
  advertId: z.string(),
  advert: z
    .union([advert, advert.pick({ name: true })])
    .meta({ description: 'Once it is no longer public, only the name that it had' }),
  state: z.enum(['available', 'agreed', 'bought', 'gone']),
  obstacle: z.enum(['pending', 'blocked']).optional().meta({
    description:
      'Why a piece that is still for sale is `gone`: an edit waits for approval, or every member has a block with its seller',
  }),
  quantity: z.int(),
  price: z.number().meta({ description: 'What it adds to the total' }),
  priceCents: z.int(),
  need: z.int().nullable(),
  note: z.string().nullable().meta({ description: 'The latest of `notes`' }),
  notes: z.array(z.object({ username: z.string(), text: z.string() })),
  votes: z.array(z.object({ username: z.string(), vote })),
  at: at.nullable(),
  moreAt: z.array(at.nullable()).meta({ description: 'For the units after the first' }),
  measures: advert.pick({ widthCm: true, depthCm: true, heightCm: true }).optional().meta({
    description: 'Of a piece that is agreed or bought, once its advert is no longer public',
  }),
  level: z
    .enum(['under', 'floor', 'above'])
    .optional()
    .meta({ description: 'Where in a room it goes' }),
  deal: z
    .object({
      _id: z.string().nullable().meta({ description: 'Answered to its buyer only' }),
      buyer: z.string(),
    })
    .optional()
    .meta({ description: "A member's deal. On an available item, it is not yet agreed" }),
});
export type Item = z.output<typeof item>;

export const plan = z.object({
  _id: z.string(),
  name: z.string(),
  budget: z.number().nullable(),
  budgetCents: z.int().nullable(),
  total: z.number().meta({ description: 'Of the items that are not gone, without delivery' }),
  totalCents: z.int(),
  deliveryPrice: z.number().meta({ description: 'As agreed, or else as the sellers ask' }),
  deliveryPriceCents: z.int(),
  room: z.object({ widthCm: z.number(), depthCm: z.number() }).nullable(),
  near: z.string().nullable(),
  nearName: z.string().nullable(),
  radiusKm: z.number().nullable(),
  delivered: z.boolean(),
  fitsIn: z.enum(SPACE_NAMES).nullable(),
  owner: z.string(),
  members: z.array(z.object({ username: z.string() })).meta({ description: 'The owner is first' }),
  url: z.string().nullable().meta({ description: 'Its link, answered to the owner only' }),
  needs: z.array(
    z.object({
      q: z.string(),
      quantity: z.int(),
      missing: z.int().meta({ description: 'Units that no item provides' }),
      search,
      searchSaved: z.boolean().meta({ description: 'Whether the caller has saved it' }),
    }),
  ),
  items: z.array(item),
  offers: z
    .array(
      z.object({
        seller: z.string(),
        advertIds: z.array(z.string()),
        quantities: z.array(z.int()),
        price: z.number(),
        priceCents: z.int(),
        handover: z.enum(HANDOVERS),
        delivery: delivery.nullable().meta({ description: "If it reaches the plan's town" }),
      }),
    )
    .meta({ description: 'What is still to be offered for, each a body for `POST /api/deals`' }),
  handovers: z
    .array(
      z.object({
        dealId: z.string().nullable().meta({ description: 'Answered to its buyer only' }),
        buyer: z.string(),
        seller: z.string(),
        advertIds: z.array(z.string()),
        handover: z.enum(HANDOVERS),
        at: z.iso.datetime().nullable(),
      }),
    )
    .meta({ description: 'The agreed deals in time order. Those with no time yet come last' }),
  updatedAt: z.iso.datetime(),
});
export type Plan = z.output<typeof plan>;

export const turnedUp = z.object({
  results: z.array(z.object({ need: z.int(), candidates: z.array(candidate) })),
});
export type TurnedUp = z.output<typeof turnedUp>['results'][number];
