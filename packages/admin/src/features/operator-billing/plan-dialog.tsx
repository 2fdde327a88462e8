import { type EditablePlan, listAllPlans, savePlan } from '@jazb/core/contract/operator-billing';
import {
  type CountedLimit,
  countedLimits,
  type PlanFeature,
  planFeatures,
} from '@jazb/core/domain';
import { Grid, Heading, Stack, Switch, Text, TextInput, toast } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Controller } from 'react-hook-form';
import { FormDialog, FormField, revalidate, useOperationForm } from '../../shared';
import { TomansInput, WholeInput } from './number-inputs';

const everything = { accessToPersonalityTest: true, accessToCreateRecruitmentRequest: true };

export function PlanDialog({
  plan,
  onClose,
}: {
  plan?: EditablePlan;
  onClose: () => void;
}): ReactElement {
  const { t, i18n } = useLingui();
  const form = useOperationForm({
    schema: savePlan.input,
    defaultValues: {
      id: plan?.id,
      name: plan?.name ?? '',
      threeMonthPrice: plan?.threeMonthPrice || null,
      oneYearPrice: plan?.oneYearPrice || null,
      isOffered: plan?.isOffered ?? true,
      limits: plan?.limits ?? everything,
    },
    async onSubmit(values, send) {
      await send(savePlan, values);
      await revalidate(listAllPlans);
      toast.success(t`Saved`);
      onClose();
    },
  });
  return (
    <FormDialog
      form={form}
      size="lg"
      title={plan ? t`Edit the plan` : t`New plan`}
      onClose={onClose}
    >
      <Grid columns={3}>
        <FormField form={form} name="name" label={t`Name`} required>
          {(field) => <TextInput {...field} />}
        </FormField>
        {!plan?.isTrial && (
          <>
            <FormField
              form={form}
              name="threeMonthPrice"
              label={t`Price for three months`}
              required
            >
              {(field) => <TomansInput {...field} />}
            </FormField>
            <FormField form={form} name="oneYearPrice" label={t`Price for one year`} required>
              {(field) => <TomansInput {...field} />}
            </FormField>
          </>
        )}
      </Grid>
      {!plan?.isTrial && (
        <Controller
          control={form.control}
          name="isOffered"
          render={({ field }) => (
            <Switch
              {...field}
              label={t`On sale`}
              description={t`When it is off, only the companies that have this plan can renew it.`}
            />
          )}
        />
      )}
      <Stack gap={0}>
        <Heading as="h3" size="md">{t`Limits`}</Heading>
        <Text size="sm" tone="muted">
          {t`A change holds at once for every company on this plan, and deletes nothing.`}
        </Text>
      </Stack>
      <Grid columns={3}>
        {(Object.keys(countedLimits) as CountedLimit[]).map((limit) => (
          <FormField
            key={limit}
            form={form}
            name={`limits.${limit}`}
            label={i18n._(countedLimits[limit])}
          >
            {(field) => <WholeInput {...field} placeholder={t`No limit`} />}
          </FormField>
        ))}
      </Grid>
      {(Object.keys(planFeatures) as PlanFeature[]).map((feature) => (
        <Controller
          key={feature}
          control={form.control}
          name={`limits.${feature}`}
          render={({ field }) => <Switch {...field} label={i18n._(planFeatures[feature])} />}
        />
      ))}
    </FormDialog>
  );
}
