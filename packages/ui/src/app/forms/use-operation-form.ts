import { zodResolver } from '@hookform/resolvers/zod';
import { ApiError, type Call } from '@jazb/core/client';
import { errorMap } from '@jazb/core/fields';
import { useLingui } from '@lingui/react';
import { type BaseSyntheticEvent, useState } from 'react';
import {
  type DefaultValues,
  type FieldValues,
  get,
  type Path,
  type UseFormReturn,
  useForm,
} from 'react-hook-form';
import type * as z from 'zod/mini';
import { call } from '../api/call';

export interface OperationFormOptions<Values extends FieldValues> {
  /** An operation's `input`, or a schema made from it. */
  schema: z.ZodMiniType<unknown, Values>;
  defaultValues: NoInfer<DefaultValues<Values>>;
  /** Gets the valid values as they were typed. `send` is `call`, with the form showing failures. */
  onSubmit: (values: NoInfer<Values>, send: Call) => unknown;
}

export interface OperationForm<Values extends FieldValues> extends UseFormReturn<Values> {
  /** For the `onSubmit` of a form element or a dialog. */
  submit: (event?: BaseSyntheticEvent) => Promise<void>;
  /** Why the last submit failed, when no field on the screen says so. */
  failure: string | undefined;
}

const send: Call = (operation, input, options) =>
  call(operation, input, { ...options, quiet: true });

function firstMessageIn(errors: object): string | undefined {
  if ('message' in errors && typeof errors.message === 'string') return errors.message;
  return Object.values(errors).filter(Boolean).map(firstMessageIn)[0];
}

export function useOperationForm<Values extends FieldValues>({
  schema,
  defaultValues,
  onSubmit,
}: OperationFormOptions<Values>): OperationForm<Values> {
  const { i18n } = useLingui();
  const [failure, setFailure] = useState<string>();
  const form = useForm<Values>({
    defaultValues,
    resolver: zodResolver(schema, { error: errorMap(i18n) }, { raw: true }),
  });
  const fieldNames = (): Path<Values>[] => [...form.control._names.mount] as Path<Values>[];

  function showRefusal({ errors, message }: ApiError): void {
    const shown = fieldNames().filter((name) => name in errors);
    for (const name of shown) {
      form.setError(name, { message: errors[name] }, { shouldFocus: name === shown[0] });
    }
    // An editor of a whole list is one field, and marks its own rows.
    for (const [path, message] of Object.entries(errors)) {
      const isInList = fieldNames().some((name) => path.startsWith(`${name}.`));
      if (isInList) form.setError(path as Path<Values>, { message });
    }
    const stray = Object.keys(errors).find((name) => !shown.some((each) => each === name));
    if (stray || shown.length === 0) setFailure(stray ? errors[stray] : message);
  }

  const submit = form.handleSubmit(
    async (values) => {
      setFailure(undefined);
      try {
        await onSubmit(values, send);
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        showRefusal(error);
      }
    },
    (errors) => {
      const isShown = fieldNames().some((name) => get(errors, name));
      setFailure(isShown ? undefined : firstMessageIn(errors));
    },
  );

  return { ...form, submit, failure };
}
