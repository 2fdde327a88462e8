import { pgTable } from 'drizzle-orm/pg-core';
import { catalogueColumns } from '../catalogues/columns';
import { tenancy } from '../company/tenancy';

export const rejectReasons = pgTable('reject_reasons', catalogueColumns(), tenancy);
