import { countWaitingWork } from '@jazb/core/contract/operator-installation';
import {
  type AdToReview,
  type decideOnAd,
  type decideOnInternRequest,
  listAdsToReview,
  listInternRequestsToReview,
} from '@jazb/core/contract/operator-publishing';
import { isStanding } from '@jazb/core/domain';
import { Button, Inline, TextArea, toast } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Check } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import {
  call,
  FormDialog,
  FormField,
  ignoreApiError,
  revalidate,
  useOperationForm,
} from '../../../shared';

export type DecisionOperation = typeof decideOnAd | typeof decideOnInternRequest;

interface DecisionProps {
  request: Pick<AdToReview, 'id' | 'status'>;
  operation: DecisionOperation;
}

function refresh(): Promise<void> {
  return revalidate(listAdsToReview, listInternRequestsToReview, countWaitingWork);
}

function RejectDialog({
  request: { id },
  operation,
  title,
  onClose,
}: DecisionProps & { title: string; onClose: () => void }): ReactElement {
  const { t } = useLingui();
  const form = useOperationForm({
    schema: operation.input,
    defaultValues: { id, status: 'rejected', reason: '' },
    onSubmit: async (values, send) => {
      toast.success((await send(operation, values)).message);
      onClose();
      await refresh();
    },
  });
  return (
    <FormDialog danger form={form} size="sm" title={title} submitLabel={title} onClose={onClose}>
      <FormField form={form} name="reason" label={t`Reason`} hint={t`The company reads this.`}>
        {(field) => <TextArea {...field} rows={3} />}
      </FormField>
    </FormDialog>
  );
}

export function DecisionButtons(props: DecisionProps): ReactNode {
  const { t } = useLingui();
  const [step, setStep] = useState<'approving' | 'rejecting' | null>(null);
  const { id, status } = props.request;
  if (!isStanding(status)) return null;
  const rejection = status === 'waiting' ? t`Reject the request` : t`Withdraw the approval`;

  async function approve(): Promise<void> {
    setStep('approving');
    await call(props.operation, { id, status: 'approved' }).then(
      ({ message }) => toast.success(message),
      ignoreApiError,
    );
    await refresh();
    setStep(null);
  }

  return (
    <Inline gap={1}>
      {status === 'waiting' && (
        <Button size="sm" icon={<Check />} loading={step === 'approving'} onClick={approve}>
          {t`Approve`}
        </Button>
      )}
      <Button size="sm" variant="dangerGhost" onClick={() => setStep('rejecting')}>
        {rejection}
      </Button>
      {step === 'rejecting' && (
        <RejectDialog {...props} title={rejection} onClose={() => setStep(null)} />
      )}
    </Inline>
  );
}
