import * as api from '@jazb/core/contract/lookups';
import { type Route, route } from '../../platform/http/route';
import { listJobCategories } from './job-categories';
import { listJobFields } from './job-fields';
import { listProvinces } from './places';

export const routes: Route[] = [
  route(api.listProvinces, async ({ i18n }) => ({ data: listProvinces(i18n) })),
  route(api.listJobFields, async ({ i18n }) => ({ data: listJobFields(i18n) })),
  route(api.listJobCategories, async ({ i18n }) => ({ data: listJobCategories(i18n) })),
];
