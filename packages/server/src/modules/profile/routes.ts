import { type MenuLink, menuFor, menuIds } from '@jazb/core/access';
import * as api from '@jazb/core/contract/profile';
import { memberRoute, type Route, route } from '../../platform/http/route';
import { getProfile } from './get-profile';

export const routes: Route[] = [
  memberRoute(api.getProfile, getProfile),
  memberRoute(api.verifySession, getProfile),
  route(api.getMenu, async ({ caller, i18n, settings }) => {
    const translate = ({
      title,
      url,
      group,
    }: MenuLink): { title: string; url: string; group?: string } => ({
      group: group && i18n._(group),
      title: i18n._(title),
      url,
    });
    const items = menuFor(caller.rights).filter(
      ({ id }) => settings.isBillingOn || id !== menuIds.financial,
    );
    return {
      data: items.map((item) => ({
        id: item.id,
        ...translate(item),
        children: item.children.map(translate),
      })),
    };
  }),
];
