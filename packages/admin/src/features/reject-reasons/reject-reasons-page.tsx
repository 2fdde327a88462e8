import {
  createRejectReason,
  deleteRejectReason,
  listRejectReasons,
  updateRejectReason,
} from '@jazb/core/contract/reject-reasons';
import type { Named } from '@jazb/core/contract/shapes';
import { Text, TextInput } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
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
  const query = useOperation(listRejectReasons, { companyId });
  return (
    <CataloguePage
      layout="narrow"
      title={t`Rejection reasons`}
      description={t`Whoever rejects a resume chooses at least one. Candidates never see them.`}
      query={query}
      addLabel={t`New reason`}
      columns={[{ header: t`Rejection reason`, cell: ({ name }) => <Text as="bdi">{name}</Text> }]}
      editor={RejectReasonDialog}
      remover={deleteRejectReason}
      deleteRefusal={() =>
        query.data?.data.length === 1
          ? t`The last reason cannot be deleted, because rejecting a resume needs one`
          : undefined
      }
      deleteNote={() => t`Resumes that were rejected for it still show it.`}
    />
  );
}
