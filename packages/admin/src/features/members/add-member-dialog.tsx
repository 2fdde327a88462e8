import { addMember } from '@jazb/core/contract/members';
import { Grid, PasswordInput, TextInput, toast } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { FormField, useOperationForm } from '../../shared';
import { FormDialog } from '../../shared/catalogue';
import { revalidateAccess } from '../roles';
import { NameFields } from './name-fields';
import { blankPlacement, PlacementFields } from './placement-fields';

const blank = { firstName: '', lastName: '', mobile: '', email: '', password: '' };

export function AddMemberDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useLingui();
  const form = useOperationForm({
    schema: addMember.input,
    defaultValues: { ...blank, ...blankPlacement },
    async onSubmit(values, send) {
      toast.success((await send(addMember, values)).message);
      await revalidateAccess();
      onClose();
    },
  });
  return (
    <FormDialog form={form} title={t`Add a member`} submitLabel={t`Add`} onClose={onClose}>
      <Grid columns={2}>
        <NameFields />
        <FormField form={form} name="mobile" label={t`Mobile number`} required>
          {(field) => <TextInput {...field} type="tel" autoComplete="off" />}
        </FormField>
        <FormField form={form} name="email" label={t`Email`}>
          {(field) => <TextInput {...field} type="email" autoComplete="off" />}
        </FormField>
        <PlacementFields />
      </Grid>
      <FormField
        form={form}
        name="password"
        label={t`Password`}
        hint={t`Leave it empty, and they are sent a link to choose their own.`}
      >
        {(field) => <PasswordInput {...field} autoComplete="new-password" />}
      </FormField>
    </FormDialog>
  );
}
