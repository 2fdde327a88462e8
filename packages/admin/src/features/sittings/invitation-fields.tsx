import { addDays, tehranToday } from '@jazb/core';
import { type PatternChannel, patternChannels, translateOptions } from '@jazb/core/domain';
import type { Numeric } from '@jazb/core/fields';
import { NumberInput, type NumberInputProps, Select, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { usePatternOptions } from '../messages';

/** A number of days, beside the day that it comes to. */
export function DaysField({
  value,
  ...input
}: Omit<NumberInputProps, 'value'> & { value: Numeric }): ReactElement {
  const { t } = useLingui();
  const days = Number(value) || null;
  const date = useFormat().date(addDays(tehranToday(), Math.min(days ?? 0, 999)));
  return <NumberInput {...input} value={value === 0 ? 0 : days} unit={days && t`until ${date}`} />;
}

interface InvitationSelectProps {
  value: { patternId?: Numeric; channel?: Numeric };
  onChange: (invitation: { patternId: number | null; channel: PatternChannel | null }) => void;
}

/** The standard text by some channel, one of the company's test patterns, or nothing. */
export function InvitationSelect({ value, onChange }: InvitationSelectProps): ReactElement {
  const { t, i18n } = useLingui();
  const patterns = usePatternOptions(['test']) ?? [];
  return (
    <Select<string | number>
      value={value.patternId ?? value.channel ?? 'none'}
      onChange={(id) =>
        onChange({
          patternId: typeof id === 'number' ? id : null,
          channel: patternChannels.find((each) => each.id === id)?.id ?? null,
        })
      }
      options={[
        { id: 'none', text: t`Attach it without sending` },
        ...translateOptions(patternChannels, i18n).map((each) => ({
          ...each,
          group: t`The standard text`,
        })),
        ...patterns.map((each) => ({ ...each, group: t`Message patterns` })),
      ]}
    />
  );
}
