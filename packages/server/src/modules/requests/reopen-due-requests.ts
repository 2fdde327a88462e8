import { tehranToday } from '@jazb/core';
import { and, eq, lte } from 'drizzle-orm';
import type { Task } from '../../platform/queue/task';
import { recordChange } from './save-request';
import { requests } from './tables';

export const reopenDueRequests: Task = {
  name: 'reopen-due-requests',
  lane: 'chores',
  everySeconds: 300,
  async run({ database }) {
    const isDue = and(
      eq(requests.status, 'postponed'),
      lte(requests.postponedUntil, tehranToday()),
    );
    const owners = await database.asSystem('queue', ({ db }) =>
      db.selectDistinct({ companyId: requests.companyId }).from(requests).where(isDue),
    );
    for (const { companyId } of owners) {
      await database.asCompany(companyId, async (scope) => {
        for (const request of await scope.db
          .select()
          .from(requests)
          .where(isDue)
          .for('no key update')) {
          await recordChange(scope, request, { status: 'waiting' }, { type: 'reopen' });
        }
      });
    }
  },
};
