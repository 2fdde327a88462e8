import type { Catalogue } from '@jazb/core/contract/catalogue';
import type { Endpoint } from '@jazb/core/contract/operation';
import { toast } from '@jazb/ui';
import { type OperationForm, revalidate, useOperationForm } from '@jazb/ui/app';
import type { DefaultValues, FieldValues } from 'react-hook-form';
import type * as z from 'zod/mini';

export interface CatalogueFormOptions<Values extends FieldValues> {
  list: Endpoint;
  create: Catalogue['create'] & { input: z.ZodMiniType<unknown, Values> };
  update: Endpoint;
  /** The entry being edited. Without one, the form creates an entry. */
  id: number | undefined;
  defaultValues: NoInfer<DefaultValues<Values>>;
  /** Runs once the list shows the change: close the dialog, or leave the page. */
  onSaved: (id: number) => unknown;
}

export function useCatalogueForm<Values extends FieldValues>({
  list,
  create,
  update,
  id,
  defaultValues,
  onSaved,
}: CatalogueFormOptions<Values>): OperationForm<Values> {
  return useOperationForm<Values>({
    schema: create.input,
    defaultValues,
    async onSubmit(values, send) {
      const saved = id
        ? { ...(await send(update, { ...values, id })), id }
        : await send<Catalogue['create']>(create, values);
      await revalidate(list);
      toast.success(saved.message);
      await onSaved(saved.id);
    },
  });
}
