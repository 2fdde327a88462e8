import type { DemoTeam } from './seed-team';

export async function seedBilling(_team: DemoTeam): Promise<void> {}
