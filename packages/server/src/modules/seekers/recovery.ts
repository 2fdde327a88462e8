// Six digits suit an SMS but not an address bar, so the code buys a long token for the reset page.
import type { ParsedInputOf } from '@jazb/core/contract';
import type { TokenGrant } from '@jazb/core/contract/auth';
import type * as api from '@jazb/core/contract/seeker-auth';
import { msg } from '@lingui/core/macro';
import type { RequestContext } from '../../platform/http/route';
import { invalid, Refusal } from '../../platform/refusal';
import { findAccount } from '../auth/accounts';
import { newResetToken, resetPassword } from '../auth/password-reset';
import { type Claim, requireCode, sendCode, spendCode } from '../codes/codes';

const resetSeconds = 15 * 60;

function claimOf(recipient: string): Claim {
  return { purpose: 'seeker-recovery', recipient };
}

export function sendRecoveryCode(
  context: RequestContext,
  { username }: { username: string },
): Promise<void> {
  return sendCode(
    context,
    claimOf(username),
    context.i18n._(msg`Your code for recovering your Jazb password:`),
  );
}

export async function confirmRecoveryCode(
  context: RequestContext,
  { username, code }: ParsedInputOf<typeof api.confirmRecoveryCode>,
): Promise<{ resetCode: string }> {
  await requireCode(context, claimOf(username), code);
  return context.database.asSystem('accounts', async (scope) => {
    const user = await findAccount(scope, 'jobseeker', username);
    if (!user)
      throw invalid(
        { username: msg`No job seeker has registered with this email or mobile number` },
        404,
      );
    return { resetCode: await newResetToken(scope, user, resetSeconds) };
  });
}

export function resetSeekerPassword(
  context: RequestContext,
  { username, code, password }: ParsedInputOf<typeof api.resetSeekerPassword>,
): Promise<TokenGrant> {
  return resetPassword(context, 'jobseeker', { token: code, password }, async (scope, user) => {
    if (username !== user.mobile && username !== user.email) {
      throw new Refusal(410, msg`Wrong email or password. Please restart the recovery.`);
    }
    await spendCode(scope, claimOf(username));
  });
}
