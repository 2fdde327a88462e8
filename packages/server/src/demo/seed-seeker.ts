import type { Services } from '../platform/services';

export async function seedSeeker(_services: Services): Promise<void> {}
