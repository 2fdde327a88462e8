import * as api from '@jazb/core/contract/tags';
import { memberRoute, type Route } from '../../platform/http/route';
import { changeRoutes } from '../catalogues/change-routes';
import { listEntries } from '../catalogues/entries';
import { tags } from './tables';

export const routes: Route[] = [
  memberRoute(api.listTags, async (scope) => ({ data: await listEntries(scope, tags) })),
  ...changeRoutes(
    { create: api.createTag, update: api.updateTag, remove: api.deleteTag },
    tags,
    'tag',
  ),
];
