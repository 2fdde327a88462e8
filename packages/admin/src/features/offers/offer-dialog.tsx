import { rialsPerToman } from '@jazb/core';
import { createOffer, listOffers, type Offer, updateOffer } from '@jazb/core/contract/offers';
import type { Resume } from '@jazb/core/contract/resumes';
import { DatePicker, Grid, NumberInput, TextArea, toast, useNumberFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { FormField, useOperationForm } from '../../shared';
import { FormDialog } from '../../shared/catalogue';
import { revalidateResumes, useStepSuggestion } from '../../shared/review';

interface OfferDialogProps {
  resume: Resume;
  offer?: Offer;
  onClose: () => void;
}

export function OfferDialog({ resume, offer, onClose }: OfferDialogProps): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  const action = useStepSuggestion(resume, 'offer');
  const operation = offer ? updateOffer : createOffer;
  const form = useOperationForm({
    schema: operation.input,
    defaultValues: {
      id: offer?.id ?? resume.id,
      salary: offer?.salary ?? null,
      startDate: offer?.startDate ?? null,
      terms: offer?.terms ?? '',
    },
    async onSubmit(values, send) {
      toast.success((await send(operation, values)).message, { action });
      await revalidateResumes(listOffers);
      onClose();
    },
  });
  const amount = resume.expectedSalary && format.tomans(resume.expectedSalary);

  return (
    <FormDialog
      form={form}
      title={offer ? t`Edit the offer` : t`Record an offer`}
      onClose={onClose}
    >
      <Grid columns={2} align="start">
        <FormField
          form={form}
          name="salary"
          label={t`Monthly salary`}
          hint={amount ? t`They asked for ${amount}.` : undefined}
          required
        >
          {(field) => (
            <NumberInput
              {...field}
              grouped
              unit={t`tomans`}
              value={field.value === null ? null : Math.round(Number(field.value) / rialsPerToman)}
              onChange={(tomans) => field.onChange(tomans === null ? null : tomans * rialsPerToman)}
            />
          )}
        </FormField>
        <FormField
          form={form}
          name="startDate"
          label={t({ message: 'Start date', context: 'offer' })}
          required
        >
          {(field) => <DatePicker {...field} />}
        </FormField>
      </Grid>
      <FormField
        form={form}
        name="terms"
        label={t`Other terms`}
        hint={t`They are printed in the letter: probation, benefits, working hours.`}
      >
        {(field) => <TextArea {...field} />}
      </FormField>
    </FormDialog>
  );
}
