// An uploaded sheet holds many people and cannot be edited, so one that holds an erased candidate
// is deleted whole. Any cell counts, since its columns may not have been chosen yet.
import { and, eq, inArray, ne } from 'drizzle-orm';

import type { CompanyScope } from '../../platform/database/scope';
import type { Task } from '../../platform/queue/task';
import { Refusal } from '../../platform/refusal';
import { digest } from '../../platform/secrets';
import type { Sheet } from '../../platform/spreadsheets/workbook';
import { readMobile } from './columns/identifiers';
import { sheetsOf } from './create-import';
import { deleteImports } from './remove-imports';
import { importRows, resumeImports } from './tables';

interface Search {
  companyId: number;
  importId: number;
  /** The queue keeps its tasks for a while, so it is not given the numbers themselves. */
  marks: string[];
}

function markOf(storageKey: string, mobile: string): string {
  return digest(`${storageKey}:${mobile}`);
}

async function holds(sheets: Sheet[], isErased: (mobile: string) => boolean): Promise<boolean> {
  for (const sheet of sheets) {
    try {
      for await (const { cells } of sheet.rows()) {
        const read = cells.map(readMobile);
        if (read.some((each) => typeof each === 'string' && isErased(each))) return true;
      }
    } catch (error) {
      // What cannot be read cannot be cleared.
      if (error instanceof Refusal) return true;
      throw error;
    }
  }
  return false;
}

export const searchImport: Task<Search> = {
  name: 'search-import-for-erased',
  lane: 'imports',
  async run(services, search) {
    const { database, storage } = services;
    const isIt = eq(resumeImports.id, search.importId);
    const [record] = await database.asCompany(search.companyId, ({ db }) =>
      db.select().from(resumeImports).where(isIt),
    );
    if (!record) return;
    const { storageKey } = record;
    const marks = new Set(search.marks);
    const sheets = await sheetsOf(services, storageKey);
    if (!(await holds(sheets, (mobile) => marks.has(markOf(storageKey, mobile))))) return;

    const [key] = await database.asCompany(search.companyId, async (scope) => {
      const keys = await deleteImports(scope, and(isIt, ne(resumeImports.status, 'adding')));
      // The others in it are being added, and must not be left half in.
      if (keys.length === 0)
        await scope.enqueue(searchImport, search, new Date(Date.now() + 60_000));
      return keys;
    });
    if (key) await storage.remove(key);
  },
};

export async function eraseFromImports(scope: CompanyScope, mobiles: string[]): Promise<void> {
  const { db, companyId } = scope;
  await db.delete(importRows).where(inArray(importRows.mobile, mobiles));
  const { id, storageKey } = resumeImports;
  for (const each of await db.select({ id, storageKey }).from(resumeImports)) {
    const marks = mobiles.map((mobile) => markOf(each.storageKey, mobile));
    await scope.enqueue(searchImport, { companyId, importId: each.id, marks });
  }
}
