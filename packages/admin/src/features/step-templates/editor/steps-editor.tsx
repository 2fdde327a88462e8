import { Button, Callout, FieldError, SortableList, Stack, Text } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Plus } from 'lucide-react';
import { type ReactElement, type ReactNode, useRef, useState } from 'react';
import { errorAt, errorsAt } from '../../../shared';
import { draftOf, type StepDraft } from './step-draft';
import { StepRow } from './step-row';
import { useStepName } from './use-step-name';

export interface StepsEditorProps {
  value: StepDraft[];
  onChange: (steps: StepDraft[]) => void;
  /** The form's errors for the list. */
  errors: object | undefined;
  /** One more input in each row, such as a job's approvers. */
  renderExtra?: (step: StepDraft, index: number) => ReactNode;
}

export function StepsEditor({
  value,
  onChange,
  errors,
  renderExtra,
}: StepsEditorProps): ReactElement {
  const { t } = useLingui();
  const nameOf = useStepName();
  const addButton = useRef<HTMLButtonElement>(null);
  const [addedKey, setAddedKey] = useState<string>();

  /** A new step nearly always comes before the hiring. */
  function add(): void {
    const step = draftOf({ name: '', kind: 'interview' });
    const at = value.length - (value.at(-1)?.kind === 'hired' ? 1 : 0);
    onChange([...value.slice(0, at), step, ...value.slice(at)]);
    setAddedKey(step.key);
  }

  function remove(step: StepDraft): void {
    addButton.current?.focus({ preventScroll: true });
    onChange(value.filter((each) => each !== step));
  }

  return (
    <Stack gap={3}>
      <SortableList
        aria-label={t`Hiring steps`}
        value={value}
        onChange={onChange}
        nameOf={nameOf}
        renderItem={(step, index) => (
          <StepRow
            name={nameOf(step, index)}
            isNew={step.key === addedKey}
            value={step}
            errors={errorsAt(errors, index)}
            onChange={(next) => onChange(value.map((each) => (each === step ? next : each)))}
            onRemove={value.length > 1 ? () => remove(step) : undefined}
          >
            {renderExtra?.(step, index)}
          </StepRow>
        )}
      />
      {errorAt(errors) && <FieldError>{errorAt(errors)}</FieldError>}
      <Button ref={addButton} icon={<Plus />} onClick={add} css={{ alignSelf: 'start' }}>
        {t`Add a step`}
      </Button>
      {!value.some(({ kind }) => kind === 'hired') && (
        <Callout tone="warning">{t`No step is of the kind “Hired”, so nobody will be counted as hired.`}</Callout>
      )}
      <Text size="sm" tone="muted">
        {t`New resumes arrive in the first step. A step's kind lets reports compare jobs. The archive is always there, and needs no step.`}
      </Text>
    </Stack>
  );
}
