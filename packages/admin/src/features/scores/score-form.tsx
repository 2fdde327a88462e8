import type { Call } from '@jazb/core/client';
import type { CardToFill, GivenScore } from '@jazb/core/contract/scores';
import { scoreInput } from '@jazb/core/contract/scores';
import { weightedScore } from '@jazb/core/domain';
import { optional, score } from '@jazb/core/fields';
import { Button, Callout, Grid, NumberInput, Row, Text, TextArea, useNumberFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import * as z from 'zod/mini';
import { Form, FormFailure, FormField, SubmitButton } from '../../shared';
import { useDraftForm } from '../../shared/review';
import { ScoreFigure } from './score-figure';

export interface Marks {
  items: { competencyId: number; score: number }[];
  description?: string | null;
}

interface ScoreFormProps {
  card: CardToFill;
  given: GivenScore | null | undefined;
  draftName: string;
  onSave: (marks: Marks, send: Call) => Promise<unknown>;
  onCancel?: () => void;
}

const schema = z.object({
  marks: z.record(z.string(), optional(score())),
  description: scoreInput.description,
});

export function ScoreForm({
  card,
  given,
  draftName,
  onSave,
  onCancel,
}: ScoreFormProps): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  const scoredIn = (marks: Record<string, unknown>): GivenScore['items'] =>
    card.competencies.flatMap((competency) => {
      const mark = marks[`c${competency.competencyId}`];
      return Number.isFinite(mark) ? { ...competency, score: Number(mark) } : [];
    });
  const form = useDraftForm(draftName, {
    schema,
    defaultValues: {
      marks: Object.fromEntries(
        given?.items.map((item) => [`c${item.competencyId}`, item.score]) ?? [],
      ),
      description: given?.description ?? '',
    },
    onSubmit: ({ marks, description }, send) =>
      onSave({ items: scoredIn(marks), description }, send),
  });
  const scored = scoredIn(form.watch('marks'));

  return (
    <Form form={form} gap={3}>
      {card.guide && (
        <Callout tone="neutral">
          <Text size="sm" multiline>
            {card.guide}
          </Text>
        </Callout>
      )}
      <Grid
        gap={3}
        align="start"
        css={{ gridTemplateColumns: 'repeat(auto-fill, minmax(130px, 1fr))' }}
      >
        {card.competencies.map(({ competencyId, name, weight: value }, index) => {
          const weight = format.number(value);
          return (
            <FormField
              key={competencyId}
              form={form}
              name={`marks.c${competencyId}`}
              label={name}
              hint={t`Weight ${weight}`}
            >
              {(field) => (
                <NumberInput
                  {...field}
                  value={field.value as number | null}
                  decimals={2}
                  autoFocus={onCancel && index === 0}
                  unit={t`out of 20`}
                />
              )}
            </FormField>
          );
        })}
      </Grid>
      <Text size="xs" tone="faint">{t`A competency that you leave empty does not count.`}</Text>
      <FormField form={form} name="description" label={t`Description`}>
        {(field) => <TextArea {...field} rows={2} />}
      </FormField>
      <FormFailure form={form} />
      <Row>
        <Row grow role="status">
          {scored.length > 0 && <ScoreFigure large score={weightedScore(scored)} />}
        </Row>
        {onCancel && (
          <Button
            onClick={() => {
              form.discard();
              onCancel();
            }}
          >{t`Cancel`}</Button>
        )}
        <SubmitButton form={form}>{t`Save my score`}</SubmitButton>
      </Row>
    </Form>
  );
}
