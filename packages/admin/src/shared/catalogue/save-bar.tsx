import { ActionBar, Button } from '@jazb/ui';
import type { OperationForm } from '@jazb/ui/app';
import { FormFailure, SubmitButton } from '@jazb/ui/app';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { Link } from 'react-router';

export interface SaveBarProps<Values extends FieldValues> {
  form: OperationForm<Values>;
  cancelTo: string;
  /** "Save" by default. */
  submitLabel?: string;
  /** More buttons, before the usual two. */
  children?: ReactNode;
}

export function SaveBar<Values extends FieldValues>({
  form,
  cancelTo,
  submitLabel,
  children,
}: SaveBarProps<Values>): ReactElement {
  const { t } = useLingui();
  return (
    <ActionBar notice={<FormFailure form={form} />}>
      {children}
      <Button asChild>
        <Link to={cancelTo}>{t`Cancel`}</Link>
      </Button>
      <SubmitButton form={form}>{submitLabel ?? t`Save`}</SubmitButton>
    </ActionBar>
  );
}
