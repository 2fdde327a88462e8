import { listOffers, type Offer, settleOffer } from '@jazb/core/contract/offers';
import type { OfferStatus } from '@jazb/core/domain';
import { Text, TextArea, toast } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { FormField, useOperationForm } from '../../shared';
import { FormDialog } from '../../shared/catalogue';
import { revalidateResumes } from '../../shared/review';

export type Outcome = Exclude<OfferStatus, 'pending'>;

interface OutcomeDialogProps {
  offer: Offer;
  status: Outcome;
  onSettled: (isJobFilled: boolean) => void;
  onClose: () => void;
}

export function OutcomeDialog({
  offer,
  status,
  onSettled,
  onClose,
}: OutcomeDialogProps): ReactElement {
  const { t } = useLingui();
  const form = useOperationForm({
    schema: settleOffer.input,
    defaultValues: { id: offer.id, status, reason: '' },
    async onSubmit(values, send) {
      const { message, isJobFilled } = await send(settleOffer, values);
      toast.success(message);
      await revalidateResumes(listOffers);
      onSettled(isJobFilled && status === 'accepted');
      onClose();
    },
  });
  const titles = {
    accepted: t`The candidate accepted`,
    declined: t`The candidate declined`,
    withdrawn: t`Withdraw the offer`,
  };

  return (
    <FormDialog
      size="sm"
      form={form}
      title={titles[status]}
      submitLabel={t`Record it`}
      onClose={onClose}
    >
      {status === 'accepted' ? (
        <Text>{t`The resume moves to the hired step, and counts towards the job's headcount.`}</Text>
      ) : (
        <FormField
          form={form}
          name="reason"
          label={t`Reason`}
          hint={offer.status === 'accepted' && t`The resume will leave the hired step.`}
          required
        >
          {(field) => <TextArea {...field} />}
        </FormField>
      )}
    </FormDialog>
  );
}
