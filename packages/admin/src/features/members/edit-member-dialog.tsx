import { type MemberRow, updateMember } from '@jazb/core/contract/members';
import { Callout, Grid, toast } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useOperationForm, useProfile } from '../../shared';
import { FormDialog } from '../../shared/catalogue';
import { revalidateAccess } from '../roles';
import { NameFields } from './name-fields';
import { PlacementFields } from './placement-fields';

export interface MemberDialogProps {
  member: MemberRow;
  onClose: () => void;
}

export function EditMemberDialog({ member, onClose }: MemberDialogProps): ReactElement {
  const { t } = useLingui();
  const { id, firstName, lastName, role, department, post, personnelCode } = member;
  const name = `${firstName} ${lastName}`;
  const isSelf = useProfile().user.userId === id;
  const form = useOperationForm({
    schema: updateMember.input,
    defaultValues: {
      id,
      firstName,
      lastName,
      roleId: role.id,
      departmentId: department?.id ?? null,
      post: post ?? '',
      personnelCode: personnelCode ?? '',
    },
    async onSubmit(values, send) {
      toast.success((await send(updateMember, values)).message);
      await revalidateAccess();
      onClose();
    },
  });
  return (
    <FormDialog form={form} title={t`Change the access of ${name}`} onClose={onClose}>
      <Grid columns={2}>
        <PlacementFields />
        <NameFields />
      </Grid>
      {isSelf && form.formState.dirtyFields.roleId && (
        <Callout tone="warning">
          {t`You are changing your own role. You cannot take back the rights that you give up.`}
        </Callout>
      )}
    </FormDialog>
  );
}
