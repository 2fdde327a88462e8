import { Button, Dialog, Field, Select, Stack, useNumberFormat } from '@jazb/ui';
import { Trans, useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import { handOver, type StepDraft } from './step-draft';
import { useStepName } from './use-step-name';

interface TransferDialogProps {
  leaving: StepDraft[];
  staying: StepDraft[];
  onConfirm: (steps: StepDraft[]) => void;
  onClose: () => void;
}

export function TransferDialog({
  leaving,
  staying,
  onConfirm,
  onClose,
}: TransferDialogProps): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  const nameOf = useStepName();
  const [heirs, setHeirs] = useState<Record<string, string | null>>({});
  const [isTried, setIsTried] = useState(false);
  const options = staying.map((step, index) => ({ id: step.key, text: nameOf(step, index) }));

  function confirm(): void {
    setIsTried(true);
    let steps = staying;
    for (const step of leaving) {
      const heir = heirs[step.key];
      if (!heir) return;
      steps = handOver(steps, step, heir);
    }
    onConfirm(steps);
    onClose();
  }

  return (
    <Dialog
      open
      size="sm"
      onClose={onClose}
      onSubmit={confirm}
      title={t`Where should the resumes go?`}
      description={t`A step that holds resumes is being removed. They move when you save the job.`}
      footer={
        <>
          <Button onClick={onClose}>{t`Cancel`}</Button>
          <Button type="submit" variant="primary">{t`Confirm`}</Button>
        </>
      }
    >
      <Stack>
        {leaving.map(({ key, name, resumeCount }) => {
          const count = format.number(resumeCount);
          return (
            <Field
              key={key}
              required
              label={
                <Trans>
                  Resumes in “<bdi>{name}</bdi>” ({count})
                </Trans>
              }
              error={isTried && !heirs[key] && t`Choose the step that they go to`}
            >
              <Select
                options={options}
                value={heirs[key]}
                onChange={(heir) => setHeirs({ ...heirs, [key]: heir })}
              />
            </Field>
          );
        })}
      </Stack>
    </Dialog>
  );
}
