import { z } from 'zod';
import { zeroOrOne } from './answers';
import type { Calls } from './call';
import { booleanParameter, idList, idsParameter, integerParameter, recordId } from './inputs';

const counts = z.array(z.object({ resource: z.string(), label: z.string(), count: z.int() }));
const values = z.array(z.object({ field: z.string(), label: z.string(), value: z.string() }));

const mergeReport = z
  .object({
    id: z.int().describe('The record that is kept'),
    moved: counts.describe('The records that referred to a duplicate, and now refer to the kept one'),
    folded: counts.describe('The children that were equal to another, and are merged into it'),
    repeated: z
      .array(z.object({ label: z.string(), value: z.string() }))
      .describe('The first records that stay apart, although an import can no longer tell them apart'),
    taken: values.describe('What the kept record lacked, and takes over'),
    dropped: values.describe('What a duplicate had where the kept record has a value of its own'),
    warnings: z.array(z.string()).describe('What else it does, such as ending a link'),
    can_keep_link: zeroOrOne.describe("The kept customer's link ends, unless keep_link is given"),
  })
  .meta({ id: 'MergeReport' });

export type MergeReport = z.infer<typeof mergeReport>;

/** Both calls need the permission to update as well. */
export const mergeCalls = {
  'GET {resource}/merge_preview': {
    summary: 'What a merge would do',
    access: { can: ['delete'] },
    query: z.object({ keep: integerParameter(), ids: idsParameter, keep_link: booleanParameter }),
    answer: mergeReport,
  },
  'POST {resource}/merge': {
    summary: 'Merge duplicates into the record to keep',
    access: { can: ['delete'] },
    body: z.object({ keep: recordId, ids: idList({ min: 1 }), keep_link: zeroOrOne.optional() }),
    answer: mergeReport,
    message: 'merged',
  },
} as const satisfies Calls;
