import * as api from '@jazb/core/contract/auth';
import * as seekerApi from '@jazb/core/contract/seeker-auth';
import { memberRoute, type Route, route } from '../../platform/http/route';
import { refuseIfRegistered } from './accounts';
import { logIn } from './log-in';
import { requestPasswordReset, resetPassword } from './password-reset';
import { continuePreRegistration, preRegister } from './pre-registration';
import { refreshSession } from './refresh-session';
import { register } from './register';
import { endSession } from './sessions';

export const routes: Route[] = [
  route(api.logIn, (context, input) => logIn(context, 'employer', input)),
  route(api.refreshTokens, (context, input) =>
    refreshSession(context, 'employer', input.refreshToken),
  ),
  memberRoute(api.logOut, (scope) => endSession(scope, scope.member.sessionId)),
  route(api.checkRegistrant, ({ database }, person) =>
    database.asSystem('accounts', (scope) => refuseIfRegistered(scope, person)),
  ),
  route(api.register, register),
  route(api.preRegister, preRegister),
  route(api.autoLogIn, continuePreRegistration),
  route(api.requestPasswordReset, requestPasswordReset),
  route(api.resetPassword, (context, input) => resetPassword(context, 'employer', input)),

  route(seekerApi.logInSeeker, (context, input) => logIn(context, 'jobseeker', input)),
  route(seekerApi.refreshSeekerTokens, (context, input) =>
    refreshSession(context, 'jobseeker', input.refreshToken),
  ),
  route(seekerApi.logOutSeeker, ({ database, caller }) =>
    database.asSystem('accounts', (scope) => endSession(scope, caller.sessionId)),
  ),
];
