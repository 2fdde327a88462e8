import { stepListRules } from '@jazb/core/contract/step-templates';
import {
  Button,
  Card,
  CardHeader,
  FieldError,
  SortableList,
  Stack,
  useNumberFormat,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Plus } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { useController } from 'react-hook-form';
import { errorAt, errorsAt } from '../../../shared';
import { draftOf, type StepDraft } from './step-draft';
import { StepFields } from './step-fields';

export function FlowSteps(): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  const { field, fieldState } = useController<{ steps: StepDraft[] }, 'steps'>({ name: 'steps' });
  const { value: steps, onChange } = field;
  const addButton = useRef<HTMLButtonElement>(null);
  const [addedKey, setAddedKey] = useState<string>();
  const listError = errorAt(fieldState.error);

  function nameOf({ name }: StepDraft, index: number): string {
    const number = format.number(index + 1);
    return name.trim() || t`Step ${number}`;
  }

  function add(): void {
    const step = draftOf();
    onChange([...steps, step]);
    setAddedKey(step.key);
  }

  function remove(step: StepDraft): void {
    addButton.current?.focus({ preventScroll: true });
    onChange(steps.filter((each) => each !== step));
  }

  return (
    <Card as="section">
      <CardHeader
        title={t`Approval steps`}
        description={t`A request goes through them in this order.`}
      />
      <Stack gap={3}>
        <SortableList
          aria-label={t`Approval steps`}
          value={steps}
          onChange={onChange}
          nameOf={nameOf}
          renderItem={(step, index) => (
            <StepFields
              name={nameOf(step, index)}
              number={format.number(index + 1)}
              isNew={step.key === addedKey}
              value={step}
              errors={errorsAt(fieldState.error, index)}
              onChange={(next) => onChange(steps.map((each) => (each === step ? next : each)))}
              onRemove={steps.length > 1 ? () => remove(step) : undefined}
            />
          )}
        />
        {listError && <FieldError>{listError}</FieldError>}
        <Button
          ref={addButton}
          icon={<Plus />}
          disabled={steps.length >= stepListRules.max}
          onClick={add}
          css={{ alignSelf: 'start' }}
        >
          {t`Add a step`}
        </Button>
      </Stack>
    </Card>
  );
}
