import { z } from 'zod';

/**
 * A backup is a zip, the same for both databases:
 * - `manifest.json`, as below;
 * - `tables/<name>.jsonl`, a JSON array for each row: its id, and then its columns in the manifest's order;
 * - `files/<name>`, each upload as it is stored. A daily backup leaves these in a `files` folder beside it.
 */

export const MANIFEST = 'manifest.json';
export const tablePath = (name: string) => `tables/${name}.jsonl`;
export const filePath = (name: string) => `files/${name}`;

const name = z.string().regex(/^[a-z][a-z\d_]*$/);
const sha256 = z.string().length(64);

export const manifestSchema = z.object({
  haluan_backup: z.literal(1),
  /** The version of the database's format, and the hand-written upgrade steps that have run on the database. */
  format: z.int(),
  steps: z.array(z.string()),
  created_at: z.string(),
  tables: z.array(
    z.object({
      name,
      columns: z.array(
        z.object({
          name,
          type: z.enum(['integer', 'decimal', 'text', 'day', 'instant']),
          notNull: z.boolean().optional(),
          target: name.optional(),
          cascade: z.boolean().optional(),
          binary: z.boolean().optional(),
        }),
      ),
      /** The highest id that was ever assigned, so that no id is reused after a restore. */
      last_id: z.int(),
      rows: z.int(),
      sha256,
    }),
  ),
  files: z.array(z.object({ name: z.string().regex(/^[\da-f]{32}(\.preview)?$/), sha256 })),
  files_are_beside: z.boolean(),
});

export type Manifest = z.infer<typeof manifestSchema>;
