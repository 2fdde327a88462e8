import type { OutputOf } from '@jazb/core/contract/operation';
import {
  createScoringCard,
  listScoringCards,
  updateScoringCard,
} from '@jazb/core/contract/scoring-cards';
import { Card, CardHeader, Stack, Switch, TextArea, TextInput } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import {
  Form,
  FormField,
  useErrorFocus,
  useIdParam,
  useOperation,
  useUnsavedChanges,
} from '../../shared';
import { EntryPage, editing, SaveBar, useCatalogueForm } from '../../shared/catalogue';
import { WeightedCompetencies } from './weighted-competencies';

type ScoringCard = OutputOf<typeof listScoringCards>['data'][number];

const listPath = '/setting/scoring-card';

function ScoringCardEditor({ card }: { card: ScoringCard | undefined }): ReactElement {
  const { t } = useLingui();
  const navigate = useNavigate();
  const form = useCatalogueForm({
    list: listScoringCards,
    create: createScoringCard,
    update: updateScoringCard,
    id: card?.id,
    defaultValues: {
      name: card?.name ?? '',
      description: card?.description ?? '',
      guide: card?.guide ?? '',
      isBlind: card?.isBlind ?? false,
      competencies: card?.competencies ?? [],
    },
    onSaved: () => navigate(listPath),
  });
  useUnsavedChanges(form.formState);
  const area = useErrorFocus(form.formState.submitCount);

  return (
    <Form form={form}>
      <Stack ref={area}>
        <Card>
          <Stack>
            <FormField form={form} name="name" label={t`Scoring card name`} required>
              {(field) => <TextInput {...field} />}
            </FormField>
            <FormField form={form} name="description" label={t`Description`}>
              {(field) => <TextInput {...field} />}
            </FormField>
            <FormField
              form={form}
              name="guide"
              label={t`Scoring guide`}
              hint={t`Say what a low and a high score mean.`}
            >
              {(field) => <TextArea {...field} />}
            </FormField>
            <Switch
              label={t`Hide colleagues' scores`}
              description={t`Each reviewer sees the others' scores only after giving their own.`}
              value={form.watch('isBlind') === true}
              onChange={(value) => form.setValue('isBlind', value, { shouldDirty: true })}
            />
          </Stack>
        </Card>
        <Card as="section">
          <CardHeader
            title={t`Competencies`}
            description={t`Each is scored out of 20, and counts in proportion to its weight.`}
          />
          <WeightedCompetencies />
        </Card>
      </Stack>
      <SaveBar form={form} cancelTo={listPath} />
    </Form>
  );
}

export function ScoringCardPage(): ReactElement {
  const { t } = useLingui();
  const [id] = useIdParam('cardId');
  return (
    <EntryPage
      id={id}
      query={useOperation(listScoringCards, {}, editing)}
      title={id ? t`Edit the scoring card` : t`New scoring card`}
      back={{ to: listPath, label: t`Scoring cards` }}
    >
      {(card) => <ScoringCardEditor card={card} />}
    </EntryPage>
  );
}
