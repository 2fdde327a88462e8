import * as api from '@jazb/core/contract/account';
import Bowser from 'bowser';
import { and, desc, eq } from 'drizzle-orm';
import { asMember, memberRoute, type Route, route } from '../../platform/http/route';
import { audit } from '../audit-log/audit';
import { endSessionsOf, isDevice } from '../auth/sessions';
import { sessions } from '../auth/tables';
import { findOwned } from '../company/owned-records';
import { replaceImage } from '../images/images';
import { users } from '../members/tables';
import { changePassword, updateAccount } from './credentials';
import { getStandIn, setStandIn } from './stand-ins';

export const routes: Route[] = [
  route(api.updateAccount, updateAccount),
  route(api.changePassword, changePassword),
  route(api.setPhoto, (context) =>
    asMember(context, async (scope) => {
      const user = await findOwned(scope, users, scope.member.id, { lock: true });
      const photoKey = await replaceImage(scope, user.photoKey, context.uploads[0]);
      await scope.db.update(users).set({ photoKey }).where(eq(users.id, user.id));
    }),
  ),
  memberRoute(api.listSessions, async ({ db, member }) => {
    const rows = await db
      .select()
      .from(sessions)
      .where(and(isDevice, eq(sessions.userId, member.id)))
      .orderBy(desc(sessions.refreshedAt));
    return {
      data: rows.map((session) => {
        const { browser, os, platform } = Bowser.parse(session.userAgent || 'unknown');
        const device = {
          browser: browser.name || null,
          os: os.name || null,
          isMobile: platform.type === 'mobile',
        };
        return { ...session, ...device, isCurrent: session.id === member.sessionId };
      }),
    };
  }),
  memberRoute(api.endOtherSessions, async (scope) => {
    await endSessionsOf(scope, scope.member.id, scope.member.sessionId);
    await audit(scope, 'otherSessionsEnded');
  }),
  memberRoute(api.getStandIn, getStandIn),
  memberRoute(api.setStandIn, setStandIn),
];
