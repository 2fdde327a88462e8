import type { CompanyScope } from '../../platform/database/scope';
import { companies } from './tables';

/** Takes changes to a company's set-up one at a time, so that a rule checked first still holds. */
export async function lockCompany({ db }: CompanyScope): Promise<void> {
  await db.select({ id: companies.id }).from(companies).for('no key update');
}
