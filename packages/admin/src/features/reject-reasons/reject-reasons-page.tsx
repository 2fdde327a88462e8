import {
  createRejectReason,
  deleteRejectReason,
  listRejectReasons,
  updateRejectReason,
} from '@jazb/core/contract/reject-reasons';
import type { Named } from '@jazb/core/contract/shapes';
import { Text, TextInput } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Archive } from 'lucide-react';
import type { ReactElement } from 'react';
import { FormField, useOperation, useProfile } from '../../shared';
import {
  CataloguePage,
  type EntryDialogProps,
  FormDialog,
  useCatalogueForm,
} from '../../shared/catalogue';

function RejectReasonDialog({ entry, onClose }: EntryDialogProps<Named>): ReactElement {
  const { t } = useLingui();
  const form = useCatalogueForm({
    list: listRejectReasons,
    create: createRejectReason,
    update: updateRejectReason,
    id: entry?.id,
    defaultValues: { name: entry?.name ?? '' },
    onSaved: onClose,
  });
  return (
    <FormDialog
      size="sm"
      form={form}
      title={entry ? t`Edit the reason` : t`New reason`}
      onClose={onClose}
    >
      <FormField form={form} name="name" label={t`Rejection reason`} required>
        {(field) => <TextInput {...field} />}
      </FormField>
    </FormDialog>
  );
}

export function RejectReasonsPage(): ReactElement {
  const { t } = useLingui();
  const { companyId } = useProfile().user;
  return (
    <CataloguePage
      layout="narrow"
      title={t`Rejection reasons`}
      description={t`Whoever rejects a resume chooses at least one. Candidates never see them.`}
      query={useOperation(listRejectReasons, { companyId })}
      addLabel={t`New reason`}
      empty={{
        icon: <Archive />,
        title: t`No rejection reasons`,
        description: t`Until you add one, nobody can reject a resume.`,
      }}
      columns={[{ header: t`Rejection reason`, cell: ({ name }) => <Text as="bdi">{name}</Text> }]}
      editor={RejectReasonDialog}
      remover={deleteRejectReason}
      deleteNote={() => t`Resumes that were rejected for it still show it.`}
    />
  );
}
