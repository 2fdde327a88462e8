import { messageVariables, ownVariablesOf, type PatternType } from './messages';
import type { Option } from './options';
import { requestVariables } from './requests';

export function variablesOf(type?: PatternType): readonly Option<string>[] {
  return type === 'request' ? requestVariables : [...messageVariables, ...ownVariablesOf(type)];
}
