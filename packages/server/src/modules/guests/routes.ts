import * as api from '@jazb/core/contract/guests';
import { memberRoute, type Route, route } from '../../platform/http/route';
import { createGuestLink, listGuestLinks, revokeGuestLink } from './guest-links';
import { addGuestComment, getGuestView, readGuestFile, saveGuestScore } from './guest-view';

export const routes: Route[] = [
  route(api.createGuestLink, createGuestLink),
  memberRoute(api.listGuestLinks, listGuestLinks),
  memberRoute(api.revokeGuestLink, revokeGuestLink),
  route(api.getGuestView, getGuestView),
  route(api.readGuestFile, readGuestFile),
  route(api.saveGuestScore, saveGuestScore),
  route(api.addGuestComment, addGuestComment),
];
