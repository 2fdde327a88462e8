import type { Services } from '../platform/services';
import type { DemoTeam } from './seed-team';

/** Stores the files, and returns the work for the company's transaction. */
export async function prepareJobBoards(
  _services: Services,
): Promise<(team: DemoTeam) => Promise<void>> {
  return async () => {};
}
