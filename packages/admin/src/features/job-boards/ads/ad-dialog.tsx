import {
  createJobBinding,
  type JobBinding,
  updateJobBinding,
} from '@jazb/core/contract/job-bindings';
import { Select, TextInput, toast } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useFormContext } from 'react-hook-form';
import { FormDialog, FormField, useOperationForm } from '../../../shared';
import type { CompanyBoard } from '../use-company-boards';
import { isExpired } from './ad-summary';
import { revalidateAds } from './revalidate-ads';

function AdFields({ needsUrl }: { needsUrl?: boolean }): ReactElement {
  const { t } = useLingui();
  const form = useFormContext<Record<'url' | 'jobTitle' | 'code', string>>();
  return (
    <>
      <FormField form={form} name="url" label={t`Ad address`} required={needsUrl}>
        {(field) => (
          <TextInput {...field} dir="ltr" inputMode="url" maxLength={1000} placeholder="https://" />
        )}
      </FormField>
      <FormField
        form={form}
        name="jobTitle"
        label={t`Ad title`}
        hint={t`Exactly as on the board: mail with no link is matched by it.`}
        required
      >
        {(field) => <TextInput {...field} />}
      </FormField>
      <FormField
        form={form}
        name="code"
        label={t`Ad code`}
        hint={t`Left empty, it is taken from the address.`}
      >
        {(field) => <TextInput {...field} dir="ltr" />}
      </FormField>
    </>
  );
}

interface NewAdDialogProps {
  boards: CompanyBoard[];
  boardId?: number | null;
  onClose: () => void;
}

export function NewAdDialog({ boards, boardId, onClose }: NewAdDialogProps): ReactElement {
  const { t } = useLingui();
  const likeliest = boards.find(({ id }) => id === boardId) ?? boards[0];
  const form = useOperationForm({
    schema: createJobBinding.input,
    defaultValues: { accountId: likeliest?.accountId ?? null, url: '', jobTitle: '', code: '' },
    async onSubmit(values, send) {
      toast.success((await send(createJobBinding, values)).message);
      await revalidateAds();
      onClose();
    },
  });
  const options = boards.map(({ accountId, name }) => ({ id: accountId, text: name }));
  return (
    <FormDialog form={form} title={t`Add an ad`} onClose={onClose}>
      <FormField form={form} name="accountId" label={t`Outside job board`} required>
        {(field) => <Select {...field} value={Number(field.value) || null} options={options} />}
      </FormField>
      <AdFields needsUrl />
    </FormDialog>
  );
}

interface EditAdDialogProps {
  ad: JobBinding;
  onSaved: () => unknown;
  onClose: () => void;
}

export function EditAdDialog({ ad, onSaved, onClose }: EditAdDialogProps): ReactElement {
  const { t } = useLingui();
  const { id, url, jobTitle, code } = ad;
  const form = useOperationForm({
    schema: updateJobBinding.input,
    defaultValues: { id, url: url ?? '', jobTitle, code, isExpired: isExpired(ad) },
    async onSubmit(values, send) {
      toast.success((await send(updateJobBinding, values)).message);
      await onSaved();
      onClose();
    },
  });
  return (
    <FormDialog form={form} title={t`Edit the ad`} onClose={onClose}>
      <AdFields />
    </FormDialog>
  );
}
