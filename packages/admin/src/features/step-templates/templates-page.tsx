import { deleteStepTemplate, listStepTemplates } from '@jazb/core/contract/step-templates';
import { Badge, Inline, Stack, Text } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { CopyPlus, LayoutTemplate } from 'lucide-react';
import type { ReactElement } from 'react';
import { useOperation } from '../../shared';
import { ActionButton, CataloguePage } from '../../shared/catalogue';
import { StepTrail } from './editor/step-trail';
import type { StepTemplate } from './step-template';

const editorPath = '/setting/manage-step';

export function TemplatesPage(): ReactElement {
  const { t } = useLingui();
  return (
    <CataloguePage<StepTemplate>
      title={t`Hiring steps`}
      description={t`A job starts from a template and keeps its own copy, so changes here reach only new jobs.`}
      query={useOperation(listStepTemplates, {})}
      addLabel={t`New template`}
      empty={{ icon: <LayoutTemplate />, title: t`No templates yet` }}
      columns={[
        {
          header: t`Template`,
          cell: ({ name, isDefault, steps }) => (
            <Stack gap={1} css={{ paddingBlock: '$1' }}>
              <Inline>
                <Text as="bdi" weight="medium">
                  {name}
                </Text>
                {isDefault && <Badge tone="accent">{t`Default`}</Badge>}
              </Inline>
              <StepTrail steps={steps} />
            </Stack>
          ),
        },
      ]}
      editor={{
        pathOf: (template) => (template ? `${editorPath}?templateId=${template.id}` : editorPath),
      }}
      actions={({ id, name }) => (
        <ActionButton
          label={t`Copy ${name}`}
          icon={<CopyPlus />}
          to={`${editorPath}?copyOf=${id}`}
        />
      )}
      remover={deleteStepTemplate}
      deleteNote={() => t`Jobs that started from it keep their steps.`}
      deleteRefusal={({ isDefault }) =>
        isDefault ? t`Make another template the default before deleting this one.` : undefined
      }
    />
  );
}
