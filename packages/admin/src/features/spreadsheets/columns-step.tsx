import {
  checkImport,
  dateOrders,
  getImport,
  type ResumeImport,
  salaryUnits,
} from '@jazb/core/contract/spreadsheets';
import { translateOptions } from '@jazb/core/domain';
import { ActionBar, Callout, Card, Checkbox, Grid, Select, Stack } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { FormFailure, FormField, revalidate, SubmitButton, useOperationForm } from '../../shared';
import { ColumnTable } from './column-table';
import { SheetChoice } from './sheet-choice';

interface ColumnsStepProps {
  sheet: ResumeImport;
  onChecking: () => void;
}

export function ColumnsStep({ sheet, onChecking }: ColumnsStepProps): ReactElement {
  const { t, i18n } = useLingui();
  const { id, fields, dateOrder, salaryUnit, dropsInvalid } = sheet;
  const form = useOperationForm({
    schema: checkImport.input,
    defaultValues: { id, fields, dateOrder, salaryUnit, dropsInvalid },
    async onSubmit(values, send) {
      await send(checkImport, values);
      await revalidate(getImport);
      onChecking();
    },
  });
  const chosen = form.watch('fields');
  const hasDates = sheet.fieldOptions.some((field) => field.isDate && chosen.includes(field.id));

  return (
    <Stack as="form" noValidate onSubmit={form.submit}>
      {sheet.wasInterrupted && (
        <Callout tone="danger">{t`The check stopped before it ended. Please try again.`}</Callout>
      )}
      {sheet.sheetNames.length > 1 && <SheetChoice sheet={sheet} />}
      <ColumnTable
        sheet={sheet}
        fields={chosen}
        onChange={(next) => form.setValue('fields', next)}
      />
      {!chosen.includes('mobile') && (
        <Callout tone="warning">{t`No column holds mobile numbers. Each row will wait until you give it one.`}</Callout>
      )}
      <Card>
        <Stack>
          <Grid columns={2} css={{ '&:empty': { display: 'none' } }}>
            {chosen.includes('expectedSalary') && (
              <FormField
                form={form}
                name="salaryUnit"
                label={t`Unit of salaries`}
                hint={t`For amounts that name no unit of their own.`}
              >
                {(field) => <Select options={translateOptions(salaryUnits, i18n)} {...field} />}
              </FormField>
            )}
            {hasDates && (
              <FormField
                form={form}
                name="dateOrder"
                label={t`Order of dates`}
                hint={t`Needed only for Gregorian dates such as 01/02/1990.`}
              >
                {(field) => (
                  <Select clearable options={translateOptions(dateOrders, i18n)} {...field} />
                )}
              </FormField>
            )}
          </Grid>
          <Checkbox
            label={t`Leave out values that cannot be read`}
            description={t`A row is then added without them. It still needs a name and a mobile number.`}
            value={form.watch('dropsInvalid') === true}
            onChange={(value) => form.setValue('dropsInvalid', value)}
          />
        </Stack>
      </Card>
      <ActionBar notice={<FormFailure form={form} />}>
        <SubmitButton form={form}>{t`Check the rows`}</SubmitButton>
      </ActionBar>
    </Stack>
  );
}
