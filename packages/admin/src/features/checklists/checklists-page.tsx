import { deleteChecklist, listChecklists } from '@jazb/core/contract/checklists';
import { optionText, stepKinds } from '@jazb/core/domain';
import { Text, useNumberFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { ListChecks } from 'lucide-react';
import type { ReactElement } from 'react';
import { useOperation } from '../../shared';
import { CataloguePage } from '../../shared/catalogue';

const editorPath = '/setting/create-edit-checklist';

export function ChecklistsPage(): ReactElement {
  const { t, i18n } = useLingui();
  const format = useNumberFormat();
  return (
    <CataloguePage
      layout="narrow"
      title={t`Checklists`}
      description={t`What must be asked, done or collected in a step, so that nothing is missed.`}
      query={useOperation(listChecklists, {})}
      addLabel={t`New checklist`}
      empty={{
        icon: <ListChecks />,
        title: t`No checklists yet`,
        description: t`Start with the questions of a screening call.`,
      }}
      columns={[
        {
          header: t`Checklist name`,
          cell: ({ name }) => (
            <Text as="bdi" weight="medium">
              {name}
            </Text>
          ),
        },
        {
          header: t`Step`,
          cell: ({ stepKind }) => optionText(stepKinds, stepKind, i18n) ?? t`Any step`,
        },
        { header: t`Items`, cell: ({ items }) => format.number(items.length) },
      ]}
      editor={{ pathOf: (entry) => (entry ? `${editorPath}?checklistId=${entry.id}` : editorPath) }}
      remover={deleteChecklist}
    />
  );
}
