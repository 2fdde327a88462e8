import * as api from '@jazb/core/contract/links';
import { memberRoute, type Route } from '../../platform/http/route';
import { createLink, deleteLink, listLinks, updateLink } from './links';

export const routes: Route[] = [
  memberRoute(api.listLinks, listLinks),
  memberRoute(api.createLink, createLink),
  memberRoute(api.updateLink, updateLink),
  memberRoute(api.deleteLink, deleteLink),
];
