import { previewMessages } from '@jazb/core/contract/messages';
import { Field, Grid, Select, Stack } from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { type ReactNode, useState } from 'react';
import { session, useCan } from '../../shared';
import { SendingSummary } from './sending-summary';
import { usePatternOptions } from './use-pattern-options';
import { type SendingInput, usePreview } from './use-preview';

interface Answer {
  patternId: number | null;
  delayMinutes: number;
}

const [hour, day] = [60, 24 * 60];
const storageKey = 'rejectionAnswer';

/** What a rejected candidate is to be told. It starts as the last time, since rejections come in runs. */
export function useRejectionAnswer(selection: SendingInput['selection']): {
  answer: Answer;
  keep: () => void;
  fields: ReactNode;
} {
  const { t } = useLingui();
  const canSend = useCan('messages.send');
  const patterns = usePatternOptions(['rejection', 'general']) ?? [];
  const [chosen, setChosen] = useState<Answer>(
    () =>
      JSON.parse(session.recall(storageKey) ?? 'null') ?? { patternId: null, delayMinutes: day },
  );
  const isOffered = canSend && patterns.some(({ id }) => id === chosen.patternId);
  const answer = { ...chosen, patternId: isOffered ? chosen.patternId : null };
  const { patternId, delayMinutes } = answer;
  const preview = usePreview(previewMessages, { selection, patternId });
  const delays = [
    { id: 0, text: t`At once` },
    { id: hour, text: t`After an hour` },
    ...[1, 3, 7].map((days) => ({
      id: days * day,
      text: t`${plural(days, { one: 'After # day', other: 'After # days' })}`,
    })),
  ];

  const fields = canSend && (
    <Stack gap={3}>
      <Grid columns={patternId ? 2 : 1} gap={3} align="start">
        <Field label={t`Message to the candidate`}>
          <Select
            value={patternId ?? 0}
            onChange={(id) => setChosen({ delayMinutes, patternId: id || null })}
            options={[{ id: 0, text: t`No message` }, ...patterns]}
          />
        </Field>
        {patternId && (
          <Field
            label={t`When to send it`}
            hint={delayMinutes > 0 && t`Returning the resume before then cancels it.`}
          >
            <Select
              value={delayMinutes}
              onChange={(minutes) => setChosen({ patternId, delayMinutes: minutes ?? 0 })}
              options={delays}
            />
          </Field>
        )}
      </Grid>
      <SendingSummary
        preview={preview}
        whenShort={t`Those that it cannot pay for go by email, where there is an address.`}
      />
    </Stack>
  );
  return { answer, fields, keep: () => session.remember(storageKey, JSON.stringify(answer)) };
}
