import * as z from 'zod/mini';

export const manifestPath = 'manifest.json';
export const tasksPath = 'tasks.jsonl';
export const filesFolder = 'files/';

/** Each line is a row: a JSON list of its columns, as PostgreSQL writes them in text. */
export function tablePath(name: string): string {
  return `tables/${name}.jsonl`;
}

export const manifestShape = z.object({
  format: z.literal(1),
  createdAt: z.string(),
  /** The `when` of the last migration that the data had been through. */
  migratedTo: z.number(),
  tables: z.array(z.object({ name: z.string(), columns: z.array(z.string()), rows: z.number() })),
  sequences: z.record(z.string(), z.string()),
  fileCount: z.number(),
});
export type Manifest = z.output<typeof manifestShape>;
