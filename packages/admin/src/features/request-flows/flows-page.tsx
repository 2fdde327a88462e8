import { listDepartments } from '@jazb/core/contract/departments';
import { deleteRequestFlow, listRequestFlows } from '@jazb/core/contract/request-flows';
import { Badge, ChevronForward, Inline, Row, Stack, Text } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Workflow } from 'lucide-react';
import type { ReactElement } from 'react';
import { useOperation } from '../../shared';
import { CataloguePage, useChoices } from '../../shared/catalogue';
import type { RequestFlow } from './request-flow';

const editorPath = '/setting/manage-flow';

function FlowSummary({ flow: { name, isDefault, steps } }: { flow: RequestFlow }): ReactElement {
  const { t } = useLingui();
  return (
    <Stack gap={1} css={{ paddingBlock: '$1' }}>
      <Inline>
        <Text as="bdi" weight="medium">
          {name}
        </Text>
        {isDefault && <Badge tone="accent">{t`Default`}</Badge>}
      </Inline>
      <Inline as="ol" gap={1} aria-label={t`Steps`} css={{ color: '$textFaint' }}>
        {steps.map((step, index) => (
          <Row as="li" key={step.name} gap={1}>
            <Text as="bdi" size="sm" tone="muted">
              {step.name}
            </Text>
            {index < steps.length - 1 && <ChevronForward size={13} />}
          </Row>
        ))}
      </Inline>
    </Stack>
  );
}

function FlowDepartments({ flow }: { flow: RequestFlow }): ReactElement {
  const { t } = useLingui();
  const own = useChoices(listDepartments).choices.filter(({ id }) =>
    flow.departmentIds.includes(id),
  );
  return (
    <Inline gap={1} css={{ '@phone': { justifyContent: 'flex-end' } }}>
      {own.map(({ id, name }) => (
        <Badge key={id}>{name}</Badge>
      ))}
      <Text size="sm" tone="muted">
        {flow.isDefault
          ? t`Every department without its own flow`
          : flow.departmentIds.length === 0 && t`No department follows it yet`}
      </Text>
    </Inline>
  );
}

export function FlowsPage(): ReactElement {
  const { t } = useLingui();
  return (
    <CataloguePage<RequestFlow>
      title={t`Request flows`}
      description={t`A recruitment request follows its department's flow, or else the default one.`}
      query={useOperation(listRequestFlows, {})}
      addLabel={t`New flow`}
      empty={{ icon: <Workflow />, title: t`No flows yet` }}
      columns={[
        { header: t`Flow name`, cell: (flow) => <FlowSummary flow={flow} /> },
        { header: t`Departments`, wrap: true, cell: (flow) => <FlowDepartments flow={flow} /> },
      ]}
      editor={{ pathOf: (flow) => (flow ? `${editorPath}?flowId=${flow.id}` : editorPath) }}
      remover={deleteRequestFlow}
      deleteNote={() =>
        t`Requests under way keep their steps. New ones from its departments will follow the default flow.`
      }
      deleteRefusal={({ isDefault }) =>
        isDefault ? t`Make another flow the default before deleting this one.` : undefined
      }
    />
  );
}
