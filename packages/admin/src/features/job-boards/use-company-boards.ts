import { listCompanyJobBoards } from '@jazb/core/contract/job-boards';
import type { AnswerOf } from '@jazb/core/contract/operation';
import { type Query, useOperation, useProfile } from '../../shared';

type Answer = AnswerOf<typeof listCompanyJobBoards>;
export type CompanyBoard = Answer['jobBoards'][number];

/** The boards on which the company has an account. */
export function useCompanyBoards(): Query<Answer> {
  return useOperation(listCompanyJobBoards, { companyId: useProfile().user.companyId });
}
