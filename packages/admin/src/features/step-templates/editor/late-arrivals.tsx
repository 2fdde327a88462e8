import { Button, Callout } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactNode, useState } from 'react';
import type { StepDraft } from './step-draft';
import { TransferDialog } from './transfer-dialog';

interface LateArrivalsProps {
  /** The job's steps as the server last gave them. */
  stored: StepDraft[];
  value: StepDraft[];
  onChange: (steps: StepDraft[]) => void;
}

/** A step that was empty when it was removed may have been given resumes before the save. */
export function LateArrivals({ stored, value, onChange }: LateArrivalsProps): ReactNode {
  const { t } = useLingui();
  const [isAsking, setIsAsking] = useState(false);
  const provided = value.flatMap(({ id, inheritsFrom }) => [id, ...inheritsFrom]);
  const stranded = stored.filter(
    ({ id, resumeCount }) => resumeCount > 0 && !provided.includes(id),
  );
  if (stranded.length === 0) return null;
  return (
    <>
      <Callout
        tone="warning"
        action={
          <Button size="sm" onClick={() => setIsAsking(true)}>{t`Choose where they go`}</Button>
        }
      >
        {t`Resumes have arrived in a step that you removed.`}
      </Callout>
      {isAsking && (
        <TransferDialog
          leaving={stranded}
          staying={value}
          onConfirm={onChange}
          onClose={() => setIsAsking(false)}
        />
      )}
    </>
  );
}
