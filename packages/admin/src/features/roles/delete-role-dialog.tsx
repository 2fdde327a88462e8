import { deleteRole } from '@jazb/core/contract/roles';
import { DescriptionList, toast, useNumberFormat } from '@jazb/ui';
import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { FormField, useOperationForm } from '../../shared';
import { type EntryDialogProps, FormDialog } from '../../shared/catalogue';
import { revalidateAccess } from './revalidate-access';
import type { Role } from './role';
import { RoleSelect } from './role-select';

export function DeleteRoleDialog({
  entry: { id, name, memberCount, invitationCount },
  onClose,
}: Required<EntryDialogProps<Role>>): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  const form = useOperationForm({
    schema: deleteRole.input,
    defaultValues: { id, replacementId: null },
    async onSubmit(values, send) {
      toast.success((await send(deleteRole, values)).message);
      await revalidateAccess();
      onClose();
    },
  });
  const isInUse = memberCount + invitationCount > 0;

  return (
    <FormDialog
      danger
      size="sm"
      role="alertdialog"
      form={form}
      title={
        <Trans>
          Delete “<bdi>{name}</bdi>”?
        </Trans>
      }
      description={isInUse ? t`Those who have it need another role.` : t`Nobody has this role.`}
      submitLabel={t`Yes, delete`}
      onClose={onClose}
    >
      {isInUse && (
        <>
          <DescriptionList
            hideEmpty
            items={[
              { label: t`Members`, value: memberCount > 0 && format.number(memberCount) },
              {
                label: t`Open invitations`,
                value: invitationCount > 0 && format.number(invitationCount),
              },
            ]}
          />
          <FormField form={form} name="replacementId" label={t`Replacement role`} required>
            {(field) => <RoleSelect {...field} except={id} />}
          </FormField>
        </>
      )}
    </FormDialog>
  );
}
