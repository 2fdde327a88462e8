import type { Wording } from '@jazb/core/contract/message-patterns';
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
  return letterOf(pattern);
}

export async function welcomeLetter(scope: CompanyScope): Promise<NamedWording | undefined> {
  const pattern = (await listEntries(scope, messagePatterns)).find(
    ({ type }) => type === 'welcome',
  );
  return pattern && letterOf(pattern);
}
