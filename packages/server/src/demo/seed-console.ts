import type { Services } from '../platform/services';

export async function seedConsole(_services: Services, _companyId: number): Promise<void> {}
