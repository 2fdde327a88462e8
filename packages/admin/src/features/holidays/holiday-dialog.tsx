import {
  createHoliday,
  type Holiday,
  listHolidays,
  updateHoliday,
} from '@jazb/core/contract/holidays';
import { Checkbox, DatePicker, Grid, NumberInput, TextInput, toast } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Controller } from 'react-hook-form';
import { FormField, revalidate, useOperationForm } from '../../shared';
import { FormDialog } from '../../shared/catalogue';

interface HolidayDialogProps {
  holiday?: Holiday;
  onClose: () => void;
}

export function HolidayDialog({ holiday, onClose }: HolidayDialogProps): ReactElement {
  const { t } = useLingui();
  const form = useOperationForm({
    schema: createHoliday.input,
    defaultValues: holiday ?? { name: '', date: null, days: 1, isYearly: false },
    async onSubmit(values, send) {
      const { message } = await (holiday
        ? send(updateHoliday, { ...values, id: holiday.id })
        : send(createHoliday, values));
      await revalidate(listHolidays);
      toast.success(message);
      onClose();
    },
  });
  return (
    <FormDialog
      form={form}
      title={holiday ? t`Edit the holiday` : t`New holiday`}
      onClose={onClose}
    >
      <FormField form={form} name="name" label={t`Occasion`} required>
        {(field) => <TextInput {...field} />}
      </FormField>
      <Grid columns={2} align="start">
        <FormField form={form} name="date" label={t`Date`} required>
          {(field) => <DatePicker {...field} />}
        </FormField>
        <FormField form={form} name="days" label={t`Number of days`} required>
          {(field) => (
            <NumberInput {...field} value={field.value === null ? null : Number(field.value)} />
          )}
        </FormField>
      </Grid>
      <Controller
        control={form.control}
        name="isYearly"
        render={({ field }) => (
          <Checkbox
            {...field}
            value={field.value === true}
            label={t`Every year on this day`}
            description={t`Not for a lunar holiday, which falls on another day each year.`}
          />
        )}
      />
    </FormDialog>
  );
}
