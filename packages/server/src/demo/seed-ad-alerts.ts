import type { Services } from '../platform/services';

export async function seedAdAlerts(_services: Services): Promise<void> {}
