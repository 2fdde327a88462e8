import type { Access } from '@jazb/core/contract';
import { msg } from '@lingui/core/macro';
import { forbidden, Refusal } from '../refusal';
import type { Services } from '../services';
import { type Caller, can } from './caller';

export type Authenticate = (services: Services, token: string) => Promise<Caller | null>;

export function needsToken(access: Access): boolean {
  return access.caller !== 'anyone' && access.caller !== 'widget';
}

/** Applies the access rule of an operation that needs a token. */
export function authorise(access: Access, caller: Caller | null): void {
  if (caller?.type !== access.caller) throw new Refusal(401, msg`Please log in again`);

  if (caller.type === 'employer' && access.caller === 'employer') {
    if (caller.remainingDays === 0 && !access.whenExpired) {
      throw new Refusal(402, msg`Your company's subscription has ended`);
    }
    if (access.personOnly && caller.isApiKey) throw forbidden(msg`An API key cannot do this`);
    if (access.right !== 'member' && !can(caller, access.right)) throw forbidden();
  }
}
