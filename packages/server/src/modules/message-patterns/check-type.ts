import { isInterviewPattern, type PatternType } from '@jazb/core/domain';
import { checkOneWelcomePattern } from '@jazb/core/validation';
import { msg } from '@lingui/core/macro';
import type { CompanyScope } from '../../platform/database/scope';
import { invalid } from '../../platform/refusal';
import { listEntries } from '../catalogues/entries';
import { lockCompany } from '../company/lock-company';
import { messagePatterns } from './tables';

export async function checkType(
  scope: CompanyScope,
  { id, type }: { id?: number; type: PatternType },
): Promise<void> {
  await lockCompany(scope);
  const all = await listEntries(scope, messagePatterns);
  const stored = all.find((each) => each.id === id);
  // Rules and held-back rejections name a pattern, and would send colleagues' words to candidates.
  if (stored && (stored.type === 'request') !== (type === 'request')) {
    throw invalid({
      type: msg`A pattern cannot change between candidates and colleagues. Add a new one.`,
    });
  }
  const others = all.filter((each) => each !== stored).map((other) => other.type);
  const problem = type === 'welcome' && checkOneWelcomePattern([type, ...others]);
  if (problem) throw invalid({ type: problem }, 409);
  if (isInterviewPattern(type) && others.includes(type)) {
    throw invalid({ type: msg`There is already a pattern of this type. Edit that one.` }, 409);
  }
}
