import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';

/**
 * What a member on a job's team may do there. A level allows nothing that the member's role
 * forbids, and every level includes `view`.
 */
export const jobAccessLevels = [
  { id: 'view', text: msg`See resumes` },
  { id: 'review', text: msg`Move and reject resumes` },
  { id: 'manage', text: msg`Edit the job` },
] as const;

export type JobAccessLevel = (typeof jobAccessLevels)[number]['id'];

export const onlyApproversMayMove: MessageDescriptor = msg`Only the approvers of this step can change a resume's step`;
