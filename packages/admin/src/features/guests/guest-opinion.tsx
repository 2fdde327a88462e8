import {
  addGuestComment,
  type GuestView,
  getGuestView,
  saveGuestScore,
} from '@jazb/core/contract/guests';
import { Button, Card, CardHeader, Row, Stack, Text, TextArea, toast, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Pencil } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Form, FormFailure, FormField, revalidate, SubmitButton } from '../../shared';
import { useDraftForm } from '../../shared/review';
import { ScoreFigure, ScoreForm } from '../scores';

interface OpinionProps {
  guId: string;
  view: GuestView;
}

export function GuestScore({ guId, view: { card, score } }: OpinionProps): ReactElement | null {
  const { t } = useLingui();
  const [isChanging, setIsChanging] = useState(false);
  return (
    card && (
      <Card as="section">
        <CardHeader title={t`Your score`} description={card.name} />
        {score && !isChanging ? (
          <Row justify="between">
            <ScoreFigure large score={score.total} />
            <Button
              icon={<Pencil />}
              onClick={() => setIsChanging(true)}
            >{t`Change my score`}</Button>
          </Row>
        ) : (
          <ScoreForm
            card={card}
            given={score}
            draftName={`guest-score.${guId}`}
            onCancel={score ? () => setIsChanging(false) : undefined}
            onSave={async (marks, send) => {
              toast.success((await send(saveGuestScore, { guId, ...marks })).message);
              await revalidate(getGuestView);
              setIsChanging(false);
            }}
          />
        )}
      </Card>
    )
  );
}

export function GuestComments({ guId, view }: OpinionProps): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const form = useDraftForm(`guest-comment.${guId}`, {
    schema: addGuestComment.input,
    defaultValues: { guId, text: '' },
    async onSubmit(values, send) {
      toast.success((await send(addGuestComment, values)).message);
      await revalidate(getGuestView);
    },
  });
  return (
    <Card as="section">
      <CardHeader title={t`Your comments`} description={t`Only the hiring team reads them.`} />
      <Stack gap={3}>
        {view.comments.map(({ id, text, createdAt }) => (
          <div key={id}>
            <Text size="xs" tone="faint">
              {format.dateTime(createdAt)}
            </Text>
            <Text multiline>{text}</Text>
          </div>
        ))}
        <Form form={form} gap={2}>
          <FormField form={form} name="text" label={t`Comment`} hideLabel>
            {(field) => <TextArea {...field} />}
          </FormField>
          <FormFailure form={form} />
          <SubmitButton
            form={form}
            variant="secondary"
            css={{ alignSelf: 'end' }}
          >{t`Send the comment`}</SubmitButton>
        </Form>
      </Stack>
    </Card>
  );
}
