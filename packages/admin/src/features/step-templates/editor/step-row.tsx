import { stepKinds, translateOptions } from '@jazb/core/domain';
import { Field, IconButton, Inline, Row, Select, TextInput } from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { Trash2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { errorAt } from '../../../shared';
import { StepIcon } from '../../resumes';
import type { StepDraft } from './step-draft';

interface StepRowProps {
  name: string;
  isNew: boolean;
  value: StepDraft;
  errors: object | undefined;
  onChange: (step: StepDraft) => void;
  /** Absent for the only step. */
  onRemove?: () => void;
  children: ReactNode;
}

export function StepRow({
  name,
  isNew,
  value,
  errors,
  onChange,
  onRemove,
  children,
}: StepRowProps): ReactElement {
  const { t, i18n } = useLingui();
  const { resumeCount } = value;
  const kinds = translateOptions(stepKinds, i18n).map((kind) => ({
    ...kind,
    icon: <StepIcon kind={kind.id} />,
  }));

  return (
    <Row role="group" aria-label={name} align="start" gap={1} css={{ paddingBlock: 2 }}>
      <Inline grow align="start">
        <Field
          hideLabel
          label={t`Step name`}
          error={errorAt(errors, 'name')}
          css={{ flex: '3 1 180px' }}
        >
          <TextInput
            autoFocus={isNew}
            placeholder={t`Step name`}
            value={value.name}
            onChange={(text) => onChange({ ...value, name: text })}
            end={
              resumeCount > 0 && t`${plural(resumeCount, { one: '# resume', other: '# resumes' })}`
            }
          />
        </Field>
        <Field hideLabel label={t`Kind of step`} css={{ flex: '1 1 140px' }}>
          <Select
            options={kinds}
            value={value.kind}
            onChange={(kind) => kind && onChange({ ...value, kind })}
          />
        </Field>
        {children}
      </Inline>
      <IconButton
        label={t`Remove the step`}
        icon={<Trash2 />}
        disabled={!onRemove}
        onClick={onRemove}
      />
    </Row>
  );
}
