import type { Services } from '../platform/services';
import type { DemoTeam } from './seed-team';

export async function seedPublishers(_services: Services): Promise<void> {}

export async function seedPublications(_team: DemoTeam): Promise<void> {}
