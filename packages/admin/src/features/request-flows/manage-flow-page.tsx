import { listRequestFlows } from '@jazb/core/contract/request-flows';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useIdParam, useOperation } from '../../shared';
import { EntryPage, editing } from '../../shared/catalogue';
import { FlowEditor } from './editor/flow-editor';
import { flowListPath } from './request-flow';

export function ManageFlowPage(): ReactElement {
  const { t } = useLingui();
  const [flowId] = useIdParam('flowId');
  return (
    <EntryPage
      id={flowId}
      query={useOperation(listRequestFlows, {}, editing)}
      title={flowId ? t`Edit the flow` : t`New flow`}
      description={t`Changes reach only new requests. Those under way keep the steps that they began with.`}
      back={{ to: flowListPath, label: t`Request flows` }}
    >
      {(flow, all) => <FlowEditor flow={flow} others={all.filter((other) => other !== flow)} />}
    </EntryPage>
  );
}
