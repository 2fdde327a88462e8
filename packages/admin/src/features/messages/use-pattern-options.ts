import { listMessagePatterns } from '@jazb/core/contract/message-patterns';
import { optionText, type PatternType, patternChannels } from '@jazb/core/domain';
import type { Option } from '@jazb/ui';
import { useLingui } from '@lingui/react';
import { useOperation } from '../../shared';

/** The patterns of these types, in this order of types. Undefined while they load. */
export function usePatternOptions(types: PatternType[]): Option<number>[] | undefined {
  const { i18n } = useLingui();
  const patterns = useOperation(listMessagePatterns, {}).data?.data;
  return (
    patterns &&
    types
      .flatMap((type) => patterns.filter((pattern) => pattern.type === type))
      .map(({ id, name, channel }) => ({
        id,
        text: name,
        description: optionText(patternChannels, channel, i18n) ?? undefined,
      }))
  );
}
