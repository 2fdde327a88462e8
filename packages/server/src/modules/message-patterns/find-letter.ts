import type { Wording } from '@jazb/core/contract/message-patterns';
import { type InterviewPatternType, isInterviewPattern } from '@jazb/core/domain';
import { msg } from '@lingui/core/macro';
import type { CompanyScope } from '../../platform/database/scope';
import { invalid } from '../../platform/refusal';
import { findEntry, listEntries } from '../catalogues/entries';
import { messagePatterns, type PatternRecord } from './tables';

type NamedWording = Wording & { patternName: string };

export function letterOf({ name, channel, subject, text }: PatternRecord): NamedWording {
  return { patternName: name, channel, subject, text };
}

/** A pattern that can be sent as it is, or a 404. */
export async function findLetter(scope: CompanyScope, patternId: number): Promise<NamedWording> {
  const pattern = await findEntry(scope, messagePatterns, patternId);
  if (pattern.type === 'test') {
    throw invalid({ patternId: msg`A test invitation can be sent only with a test` });
  }
  if (isInterviewPattern(pattern.type)) {
    throw invalid({ patternId: msg`An interview's pattern is sent only with an interview` });
  }
  if (pattern.type === 'request') {
    throw invalid({
      patternId: msg`This pattern is for colleagues, and no candidate can be sent it`,
    });
  }
  return letterOf(pattern);
}

/** For the types of which a company has at most one. */
export async function soleLetter(
  scope: CompanyScope,
  type: 'welcome' | InterviewPatternType,
): Promise<NamedWording | undefined> {
  const pattern = (await listEntries(scope, messagePatterns)).find((each) => each.type === type);
  return pattern && letterOf(pattern);
}
