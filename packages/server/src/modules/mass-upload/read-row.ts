import { and, eq, type SQL, sql } from 'drizzle-orm';
import type { Task } from '../../platform/queue/task';
import { readResume } from '../../platform/reading/read-resume';
import { unread } from '../../platform/reading/reading';
import { uploadRows } from './tables';

export const readUploadRow: Task<{ companyId: number; rowId: number }> = {
  name: 'read-upload-row',
  lane: 'reading',
  async run({ database, storage }, { companyId, rowId }, { isLast }) {
    const isWaiting = and(eq(uploadRows.id, rowId), eq(uploadRows.status, 'waiting'));
    const [row] = await database.asCompany(companyId, ({ db }) =>
      db.select().from(uploadRows).where(isWaiting),
    );
    if (!row) return;
    const reading = await storage
      .read(row.storageKey)
      .then(readResume)
      .catch((error: unknown) => {
        // A row that waited for ever could never be filled in by hand.
        if (isLast) return unread('corrupt');
        throw error;
      });

    const unlessTyped = (field: 'firstName' | 'lastName' | 'mobile' | 'email'): SQL =>
      sql`coalesce(${uploadRows[field]}, ${reading[field]})`;
    await database.asCompany(companyId, ({ db }) =>
      db
        .update(uploadRows)
        .set({
          ...reading,
          firstName: unlessTyped('firstName'),
          lastName: unlessTyped('lastName'),
          mobile: unlessTyped('mobile'),
          email: unlessTyped('email'),
        })
        .where(isWaiting),
    );
  },
};
