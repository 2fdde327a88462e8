import type { GrantableRight } from '@jazb/core/access';
import type { RuleActions } from '@jazb/core/contract/rule-shapes';
import type { RuleActionKind, RuleFault } from '@jazb/core/domain';
import type { CompanyScope } from '../../../platform/database/scope';
import type { ActingScope, MemberScope } from '../../../platform/http/caller';
import { type CatalogueTable, type Entry, listEntries } from '../../catalogues/entries';
import type { JobStep } from '../../jobs/tables';
import type { ResumeRecord } from '../../resumes/tables';
import type { RulePlace } from '../rule-place';
import type { RuleRecord } from '../tables';

export type ConfigOf<Kind extends RuleActionKind> = NonNullable<RuleActions[Kind]>;

/** Where, and on whose word, an action is taken. A template has no setting. */
export interface Setting {
  job: RulePlace;
  step: JobStep;
  authorId: number;
}

export interface Turn extends Setting {
  rule: RuleRecord;
  resume: ResumeRecord;
  /** Names this run, for whatever must be sent only once. */
  occasion: string;
}

export interface Action<Kind extends RuleActionKind> {
  /** What a member needs to do this by hand, besides moving the job's resumes. */
  rights?(config: ConfigOf<Kind>): GrantableRight[];
  /** Sets up what it needs, when a member saves it. */
  prepare?(scope: MemberScope, config: ConfigOf<Kind>): Promise<void>;
  /** What stands in its way. It refuses a save, marks the rule, and skips the action in a run. */
  faultOf(
    scope: CompanyScope,
    config: ConfigOf<Kind>,
    setting?: Setting,
  ): Promise<RuleFault | null>;
  /** Runs under the job's lock, and writes its own history. */
  perform(scope: ActingScope, config: ConfigOf<Kind>, turn: Turn): Promise<RuleFault | null>;
}

/** Those of the entries that have not been deleted. */
export async function remaining<Table extends CatalogueTable>(
  scope: CompanyScope,
  table: Table,
  ids: number[],
): Promise<Entry<Table>[]> {
  return (await listEntries(scope, table)).filter(({ id }) => ids.includes(id));
}

export async function deletionAmong(
  scope: CompanyScope,
  table: CatalogueTable,
  ids: number[],
): Promise<RuleFault | null> {
  const { length } = await remaining(scope, table, ids);
  if (length === 0) return 'deleted';
  return length < new Set(ids).size ? 'partlyDeleted' : null;
}
