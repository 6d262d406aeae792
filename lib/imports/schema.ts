import * as z from 'zod';
import { advert } from '@/lib/adverts/schema';
import { STATUSES } from '@/lib/adverts/status';
import * as field from '@/lib/shared/fields';
import { says } from '@/lib/shared/messages';
import { ACTIONS, FIELDS } from './terms';

const columnsInvalid = says('imports.errors.columnsInvalid');
const columns = z.partialRecord(z.enum(FIELDS), z.string(columnsInvalid), columnsInvalid);
export type Columns = z.output<typeof columns>;

/** A form can only send it as JSON text. */
function fromJson(sent: Columns | string): unknown {
  try {
    return typeof sent === 'string' ? JSON.parse(sent) : sent;
  } catch {
    return sent;
  }
}

/** How a sheet is to be read. */
export const importChoices = z.object({
  columns: field
    .optional(z.preprocess(fromJson, columns))
    .meta({ description: 'JSON from field to heading. An empty heading leaves the field out' }),
  tags: field.repeated(field.tag).optional().meta({ description: 'For rows with no category' }),
  placeId: field.optional(z.string()).meta({ description: 'For rows with no town' }),
});
export type ImportChoices = z.output<typeof importChoices>;

const remark = z.object({
  field: z.string(),
  message: z.string().meta({ description: 'Names the row, the column and the cause' }),
  localMessage: z.string(),
});

const importRow = z.object({
  row: z.int().meta({ description: 'As the spreadsheet numbers it' }),
  action: z.enum(ACTIONS),
  advert: advert
    .pick({ _id: true, name: true, description: true, price: true, type: true, tags: true })
    .extend(
      advert.pick({
        condition: true,
        widthCm: true,
        depthCm: true,
        heightCm: true,
        place: true,
        reference: true,
      }).shape,
    )
    .partial(),
  changes: z.array(z.string()).meta({ description: 'The fields that an update changes' }),
  was: advert
    .pick({ name: true, price: true })
    .optional()
    .meta({ description: 'The advert that an update changes, as it is now' }),
  status: z.enum(STATUSES).optional().meta({ description: 'When the row sets one' }),
  photoCount: z.int().meta({ description: 'How many photos the row brings' }),
  errors: z.array(remark),
  notes: z.array(remark).meta({ description: 'Why it is skipped, and what was left out' }),
});
export type ImportRow = z.output<typeof importRow>;

export const importSummary = z.object({
  _id: z.string(),
  state: z.enum(['preview', 'running', 'done']),
  fileName: z.string(),
  headings: z.array(z.string()),
  columns,
  tags: advert.shape.tags,
  place: advert.shape.place,
  counts: z.record(z.enum(ACTIONS), z.int()),
  pending: z.int().meta({ description: 'Rows that are still to be published or changed' }),
  createdAt: z.iso.datetime(),
});
export type ImportSummary = z.output<typeof importSummary>;

export const importAnswer = importSummary.extend({ rows: z.array(importRow) });
