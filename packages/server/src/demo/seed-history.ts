import type { DemoTeam } from './seed-team';

export async function seedHistory(_team: DemoTeam): Promise<void> {}
