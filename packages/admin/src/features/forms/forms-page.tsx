import { questionsOf } from '@jazb/core/application';
import { listForms } from '@jazb/core/contract/forms';
import { Badge, Inline, Text, useNumberFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { CopyPlus, FileText } from 'lucide-react';
import type { ReactElement } from 'react';
import { useOperation } from '../../shared';
import { ActionButton, CataloguePage } from '../../shared/catalogue';
import { DeleteFormDialog } from './delete-form-dialog';
import type { ResumeForm } from './resume-form';

const editorPath = '/setting/manage-form';

export function FormsPage(): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  const query = useOperation(listForms, {});
  const isAlone = query.data?.data.length === 1;

  function lengthOf(form: ResumeForm): string {
    const questions = questionsOf(form);
    const count = format.number(questions.length);
    const requiredCount = format.number(questions.filter(({ required }) => required).length);
    return t`${count} (${requiredCount} required)`;
  }

  return (
    <CataloguePage<ResumeForm>
      title={t`Resume forms`}
      description={t`What candidates are asked when they apply. A new job starts with the default form.`}
      query={query}
      addLabel={t`New form`}
      empty={{ icon: <FileText />, title: t`No forms yet` }}
      columns={[
        {
          header: t`Form name`,
          cell: ({ name, isDefault }) => (
            <Inline>
              <Text as="bdi" weight="medium">
                {name}
              </Text>
              {isDefault && <Badge tone="accent">{t`Default`}</Badge>}
            </Inline>
          ),
        },
        { header: t`Questions`, cell: lengthOf },
        { header: t`Jobs`, cell: ({ jobCount }) => format.number(jobCount) },
      ]}
      editor={{ pathOf: (form) => (form ? `${editorPath}?formId=${form.id}` : editorPath) }}
      actions={({ id, name }) => (
        <ActionButton
          label={t`Copy ${name}`}
          icon={<CopyPlus />}
          to={`${editorPath}?copyOf=${id}`}
        />
      )}
      remover={DeleteFormDialog}
      deleteRefusal={() =>
        isAlone ? t`This is your only form. Add another before deleting it.` : undefined
      }
    />
  );
}
