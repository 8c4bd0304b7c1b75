import { z } from 'zod';
import { LIMITS } from '../limits';
import { IMAGE_WIDTHS } from '../site-content';
import { expected, zeroOrOne } from './answers';
import type { Calls } from './call';
import { errorWith } from './inputs';

export const imageCalls = {
  'GET image/:name.webp': {
    summary: 'A public image, perhaps in a smaller width',
    access: 'public',
    query: z.object({
      // The widths are a fixed few, so that nobody can fill the disk with sizes.
      w: z
        .enum(IMAGE_WIDTHS.map(String), errorWith('mustBeOneOf', { known: IMAGE_WIDTHS.join(', ') }))
        .transform(Number)
        .meta({ type: 'integer', enum: IMAGE_WIDTHS })
        .optional(),
    }),
    sends: ['image/webp'],
  },
} as const satisfies Calls;

const uploaded = z.object({
  file_name: z.string(),
  client_name: z.string(),
  size: expected(z.int()),
  has_preview: expected(zeroOrOne),
});

export type Uploaded = z.infer<typeof uploaded>;

/** A resource has these if it has a file field. */
export const fileCalls = {
  'POST {resource}/upload': {
    summary: 'Upload a file, to be named in a save',
    access: { can: ['create', 'update'] },
    maxFileBytes: LIMITS.evidenceBytes,
    answer: uploaded,
    message: 'uploaded',
  },
  'GET {resource}/file/:name': {
    summary: 'One file',
    access: { can: ['view', 'create', 'update'] },
    sends: ['application/octet-stream'],
  },
  'GET {resource}/preview/:name': {
    summary: 'A picture of one file',
    access: { can: ['view', 'create', 'update'] },
    sends: ['image/webp'],
  },
} as const satisfies Calls;
