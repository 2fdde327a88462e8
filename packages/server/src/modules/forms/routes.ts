import * as api from '@jazb/core/contract/forms';
import { eq } from 'drizzle-orm';
import { memberRoute, type Route } from '../../platform/http/route';
import { listEntries, saveEntry } from '../catalogues/entries';
import { countPer } from '../company/owned-records';
import { jobs } from '../jobs/tables';
import { deleteForm } from './delete-form';
import { forms } from './tables';

export const routes: Route[] = [
  memberRoute(api.listForms, async (scope) => {
    const jobCountOf = await countPer(scope, jobs.formId, eq(jobs.isPool, false));
    const entries = await listEntries(scope, forms);
    return { data: entries.map((form) => ({ ...form, jobCount: jobCountOf(form.id) })) };
  }),
  memberRoute(api.createForm, (scope, form) => saveEntry(scope, forms, form)),
  memberRoute(api.updateForm, (scope, form) => saveEntry(scope, forms, form)),
  memberRoute(api.deleteForm, deleteForm),
];
