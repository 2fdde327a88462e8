import * as api from '@jazb/core/contract/saved-views';
import { memberRoute, type Route } from '../../platform/http/route';
import { deleteSavedView, listSavedViews, saveView } from './saved-views';

export const routes: Route[] = [
  memberRoute(api.listSavedViews, listSavedViews),
  memberRoute(api.saveView, saveView),
  memberRoute(api.deleteSavedView, deleteSavedView),
];
