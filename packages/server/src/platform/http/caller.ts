import type { Right } from '@jazb/core/access';
import type { I18n } from '@lingui/core';
import type { CompanyScope, Scope } from '../database/scope';

export interface Member {
  type: 'employer';
  id: number;
  sessionId: number;
  companyId: number;
  name: string;
  rights: readonly Right[];
  isSenior: boolean;
  /** It is a program, with one of this member's API keys. */
  isApiKey?: boolean;
  /** Null where billing is off. */
  remainingDays: number | null;
}

export interface Seeker {
  type: 'jobseeker';
  id: number;
  sessionId: number;
}

export interface Operator {
  type: 'operator';
  id: number;
  sessionId: number;
  name: string;
}

export type Caller = Member | Seeker | Operator;

/** A transaction across companies. Nothing of a candidate may be read in it. */
export interface OperatorScope extends Scope {
  operator: Operator;
  i18n: I18n;
}

/** A company's transaction on behalf of one of its members: what most operations take. */
export interface MemberScope extends CompanyScope {
  member: Member;
  i18n: I18n;
  ip: string | null;
}

/** For what a member usually does, but a candidate or a rule may do too. */
export interface ActingScope extends CompanyScope {
  member?: Member;
  /** `chain` has the ids of the rules that led to this, and its own. */
  rule?: { name: string; chain: number[] };
}

export function can(member: Member, right: Right): boolean {
  return member.rights.includes(right);
}
