import { createRole, listRoles, updateRole } from '@jazb/core/contract/roles';
import { Callout, Card, FieldError, Stack, TextArea, TextInput } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useController } from 'react-hook-form';
import { useNavigate } from 'react-router';
import { Form, FormField, useProfile, useUnsavedChanges } from '../../shared';
import { SaveBar, useCatalogueForm } from '../../shared/catalogue';
import { revalidateAccess } from './revalidate-access';
import { RightsPicker } from './rights-picker';
import { type Role, rolesPath } from './role';

export function RoleForm({ role }: { role?: Role }): ReactElement {
  const { t } = useLingui();
  const navigate = useNavigate();
  const isOwn = useProfile().user.roleId === role?.id;
  const form = useCatalogueForm({
    list: listRoles,
    create: createRole,
    update: updateRole,
    id: role?.id,
    defaultValues: {
      name: role?.name ?? '',
      description: role?.description ?? '',
      rights: role?.rights ?? [],
    },
    async onSaved() {
      const isLockedOut = isOwn && !form.getValues('rights').includes('roles.manage');
      await navigate(isLockedOut ? '/dashboard' : rolesPath);
      await revalidateAccess();
    },
  });
  const { field: rights, fieldState } = useController({ control: form.control, name: 'rights' });
  useUnsavedChanges(form.formState);

  return (
    <Form form={form}>
      {isOwn && (
        <Callout tone="warning">
          {t`This is your own role. If you take a right from it, you cannot put it back yourself.`}
        </Callout>
      )}
      <Card padding="lg">
        <Stack>
          <FormField form={form} name="name" label={t`Role name`} required>
            {(field) => <TextInput {...field} autoComplete="off" />}
          </FormField>
          <FormField form={form} name="description" label={t`Description`}>
            {(field) => <TextArea {...field} rows={2} />}
          </FormField>
        </Stack>
      </Card>
      <RightsPicker value={rights.value} onChange={rights.onChange} />
      {fieldState.error && <FieldError>{fieldState.error.message}</FieldError>}
      <SaveBar form={form} cancelTo={rolesPath} />
    </Form>
  );
}
