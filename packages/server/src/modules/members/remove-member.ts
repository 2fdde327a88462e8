import type { ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/members';
import { msg } from '@lingui/core/macro';
import { eq } from 'drizzle-orm';
import { now } from '../../platform/database/columns';
import type { MemberScope } from '../../platform/http/caller';
import { invalid } from '../../platform/refusal';
import { audit } from '../audit-log/audit';
import { passwordResets, sessions } from '../auth/tables';
import { replaceImage } from '../images/images';
import { rightsOf } from '../roles/rights-of';
import { findMember, type MemberRecord } from './find-member';
import { fullName } from './full-name';
import { handOver, type OpenWork, openWorkOf } from './open-work';
import { findMemberToChange, refuseIfLastSenior } from './placement';
import { users } from './tables';

function refuseUnfitSuccessor(successor: MemberRecord, work: OpenWork): void {
  const [name, rights] = [fullName(successor), rightsOf(successor.role)];
  if (work.steps.length > 0 && !rights.includes('resumes.move')) {
    throw invalid({ successorId: msg`${name} may not move resumes, and so cannot approve steps` });
  }
  if (work.resumes.length + work.interviews.length > 0 && !rights.includes('resumes.view')) {
    throw invalid({ successorId: msg`${name} may not see resumes, and so cannot review them` });
  }
  if (work.flows.length + work.requests.length > 0 && !rights.includes('requests.view')) {
    throw invalid({ successorId: msg`${name} may not review recruitment requests` });
  }
}

export async function removeMember(
  scope: MemberScope,
  { id, successorId }: ParsedInputOf<typeof api.removeMember>,
): Promise<void> {
  const { db } = scope;
  const leaver = await findMemberToChange(scope, id);
  const successor = successorId && (await findMember(scope, successorId));
  await refuseIfLastSenior(scope, leaver);

  const work = await openWorkOf(scope, id);
  if (Object.values(work).flat().length > 0) {
    if (!successor || successor.id === id) {
      throw invalid(
        { successorId: msg`This member has open work. Choose who takes it over.` },
        409,
      );
    }
    refuseUnfitSuccessor(successor, work);
    await handOver(scope, work, id, successor.id);
    await audit(scope, 'workHandedOver', { name: fullName(leaver), to: fullName(successor) });
  }

  // Their API keys too.
  await db.delete(sessions).where(eq(sessions.userId, id));
  await db.delete(passwordResets).where(eq(passwordResets.userId, id));
  await db
    .update(users)
    .set({ standInId: null, standInUntil: null })
    .where(eq(users.standInId, id));
  // The name stays for history. The email and mobile number are freed for another company.
  await db
    .update(users)
    .set({
      removedAt: now,
      roleId: null,
      departmentId: null,
      email: null,
      mobile: null,
      passwordHash: '',
      standInId: null,
      standInUntil: null,
      photoKey: await replaceImage(scope, leaver.photoKey, undefined),
    })
    .where(eq(users.id, id));
  await audit(scope, 'deleted', { kind: 'member', name: fullName(leaver) });
}
