import {
  fixImportRow,
  getImport,
  type ImportRow,
  listImportRows,
  type ResumeImport,
} from '@jazb/core/contract/spreadsheets';
import { Grid, TextArea, TextInput, toast, useNumberFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useEffect } from 'react';
import * as z from 'zod/mini';
import { FormField, revalidate, useOperationForm } from '../../shared';
import { FormDialog } from '../../shared/catalogue';
import { fieldName } from './field-name';

// The server alone knows how a cell is read, and names the field that it refuses.
const typedValues = z.record(z.string(), z.string());

interface FixRowDialogProps {
  sheet: ResumeImport;
  row: ImportRow;
  onClose: () => void;
}

export function FixRowDialog({
  sheet,
  row: { id, values },
  onClose,
}: FixRowDialogProps): ReactElement {
  const { t } = useLingui();
  const row = useNumberFormat().digits(id);
  const form = useOperationForm({
    schema: typedValues,
    defaultValues: Object.fromEntries(values.map(({ field, typed }) => [field, typed])),
    async onSubmit(typed, send) {
      const fixed = values.map(({ field }) => ({ field, typed: typed[field] }));
      const { status } = await send(fixImportRow, { id: sheet.id, row: id, values: fixed });
      if (status === 'ready') toast.success(t`Row ${row} is ready to add`);
      else toast.info(t`Row ${row} is a duplicate, and will be skipped`);
      onClose();
      await revalidate(getImport, listImportRows);
    },
  });

  const { setError } = form;
  useEffect(() => {
    for (const { field, problem } of values) if (problem) setError(field, { message: problem });
  }, [values, setError]);

  // What is wrong comes first, and so takes the focus.
  const ordered = [...values].sort((a, b) => Number(!a.problem) - Number(!b.problem));
  return (
    <FormDialog
      form={form}
      size="lg"
      title={t`Fix row ${row}`}
      description={t`Correct what is marked. Any value but the name and the mobile number can be left empty.`}
      onClose={onClose}
    >
      <Grid columns={2} align="start">
        {ordered.map(({ field, typed }) => {
          const Input = typed.includes('\n') || typed.length > 80 ? TextArea : TextInput;
          return (
            <FormField key={field} form={form} name={field} label={fieldName(sheet, field)}>
              {(input) => <Input dir="auto" maxLength={4000} {...input} />}
            </FormField>
          );
        })}
      </Grid>
    </FormDialog>
  );
}
