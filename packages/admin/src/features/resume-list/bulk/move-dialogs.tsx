import { advanceResumes, moveResumes } from '@jazb/core/contract/bulk';
import { type Board, getBoard } from '@jazb/core/contract/pipeline';
import { archiveStepId } from '@jazb/core/domain';
import { Callout, ConfirmDialog } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { call, useOperation } from '../../../shared';
import { RejectDialog, reasonsInput, StepIcon } from '../../resumes';
import { type ActionProps, quiet } from './action-props';
import { PickDialog } from './pick-dialog';
import type { Target } from './use-selection';

/** Steps belong to a job, so only resumes of one job can be sent to one. */
export function jobIdOf({ selection, resumes }: Target): number | undefined {
  const ids = new Set(resumes.map(({ job }) => job.id));
  return ids.size === 1 ? [...ids][0] : Number(selection.filter?.jobId) || undefined;
}

export function MoveDialog({
  target,
  subject,
  report,
  onClose,
  steps: knownSteps,
}: ActionProps & { steps?: Board['steps'] }): ReactElement {
  const { t } = useLingui();
  const id = jobIdOf(target);
  const { data, error } = useOperation(getBoard, id && !knownSteps ? { id } : null);
  const steps = knownSteps ?? data?.steps;
  const { selection, resumes: picked } = target;

  async function move(newStepId: number): Promise<void> {
    const to = steps?.find((each) => each.id === newStepId)?.name ?? '';
    const result = await call(moveResumes, { selection, newStepId }, quiet);
    report(result, (resumes) => t`Moved ${resumes} to “${to}”`);
  }

  return (
    <PickDialog
      title={t`Move to a step`}
      description={subject}
      options={(steps ?? []).map((step) => ({
        id: step.id,
        text: step.name,
        description: step.messagesOnEntry ? t`A rule of this step messages candidates` : undefined,
        icon: <StepIcon kind={step.kind} />,
        disabled: picked.length > 0 && picked.every(({ stepId }) => stepId === step.id),
      }))}
      status={steps ? undefined : (error?.message ?? t`Loading…`)}
      onPick={move}
      onClose={onClose}
    />
  );
}

export function AdvanceDialog({ target, subject, report, onClose }: ActionProps): ReactElement {
  const { t } = useLingui();
  const id = jobIdOf(target);
  const steps = useOperation(getBoard, id ? { id } : null).data?.steps ?? [];
  const isLeaving = (stepId?: number): boolean =>
    target.resumes[0]
      ? target.resumes.some((resume) => resume.stepId === stepId)
      : Number(target.selection.filter?.stepId ?? stepId) === stepId;
  const messages = steps.some(
    (step, index) => step.messagesOnEntry && isLeaving(steps[index - 1]?.id),
  );

  async function advance(): Promise<void> {
    const result = await call(advanceResumes, { selection: target.selection }, quiet);
    report(result, (resumes) => t`Moved ${resumes} to the next step`);
  }
  return (
    <ConfirmDialog
      open
      title={t`Move ${subject} to the next step?`}
      description={t`Each resume goes to the step after its own.`}
      confirmLabel={t`Move`}
      onConfirm={advance}
      onClose={onClose}
    >
      {messages && (
        <Callout tone="warning">{t`A rule of the next step messages candidates`}</Callout>
      )}
    </ConfirmDialog>
  );
}

export function BulkRejectDialog({ target, subject, report, onClose }: ActionProps): ReactElement {
  const { t } = useLingui();
  const { selection, resumes: picked } = target;
  return (
    <RejectDialog
      name={subject}
      selection={selection}
      resumes={selection.filter ? undefined : picked}
      wording={
        picked.length === 1
          ? undefined
          : {
              title: t({ message: `Reject ${subject}`, context: 'several resumes' }),
              description: t`They go to the archive. You can return them to the cycle at any time.`,
            }
      }
      onReject={async (rejection, send) => {
        const rejectReasons = reasonsInput(rejection);
        const result = await send(moveResumes, {
          selection,
          newStepId: archiveStepId,
          rejectReasons,
        });
        report(result, (resumes) => t`Rejected and archived ${resumes}`);
      }}
      onClose={onClose}
    />
  );
}
