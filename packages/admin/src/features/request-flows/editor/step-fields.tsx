import { flowStepTypes, noticeChannels, translateOptions } from '@jazb/core/domain';
import {
  CheckboxGroup,
  Field,
  Grid,
  IconButton,
  Row,
  Select,
  Stack,
  Text,
  TextInput,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { errorAt } from '../../../shared';
import { ColleagueMultiSelect } from '../../../shared/catalogue';
import { PatternField } from './pattern-field';
import type { StepDraft } from './step-draft';

interface StepFieldsProps {
  name: string;
  number: string;
  isNew: boolean;
  value: StepDraft;
  errors: object | undefined;
  onChange: (step: StepDraft) => void;
  /** Absent for the only step. */
  onRemove?: () => void;
}

export function StepFields({
  name,
  number,
  isNew,
  value,
  errors,
  onChange,
  onRemove,
}: StepFieldsProps): ReactElement {
  const { t, i18n } = useLingui();
  const change = (changes: Partial<StepDraft>): void => onChange({ ...value, ...changes });
  return (
    <Stack
      role="group"
      aria-label={name}
      gap={3}
      css={{ paddingBlockEnd: '$2', '@sm': { paddingInlineEnd: '$2' } }}
    >
      <Row justify="between">
        <Text weight="bold">{t`Step ${number}`}</Text>
        <IconButton
          label={t`Remove the step`}
          icon={<Trash2 />}
          disabled={!onRemove}
          onClick={onRemove}
        />
      </Row>
      <Grid columns={2} gap={3}>
        <Field required label={t`Step name`} error={errorAt(errors, 'name')}>
          <TextInput
            autoFocus={isNew}
            value={value.name}
            onChange={(text) => change({ name: text })}
          />
        </Field>
        <Field label={t`Step type`}>
          <Select
            options={translateOptions(flowStepTypes, i18n)}
            value={value.type}
            onChange={(type) => type && change({ type })}
          />
        </Field>
        <Field
          required
          label={t`Approvers`}
          error={errorAt(errors, 'approverIds')}
          hint={
            value.type === 'departmentHead' &&
            t`One of them decides only when the department has no head who may review requests.`
          }
        >
          <ColleagueMultiSelect
            only={({ canReviewRequests }) => canReviewRequests}
            value={value.approverIds}
            onChange={(approverIds) => change({ approverIds })}
          />
        </Field>
        <Field
          label={t`Tell them by`}
          hint={value.channels.length === 0 && t`They will see it only in their list of requests.`}
        >
          <CheckboxGroup
            inline
            options={translateOptions(noticeChannels, i18n)}
            value={value.channels}
            onChange={(channels) => change({ channels })}
          />
        </Field>
      </Grid>
      {value.channels.length > 0 && (
        <PatternField step={value} error={errorAt(errors, 'patternId')} onChange={change} />
      )}
    </Stack>
  );
}
