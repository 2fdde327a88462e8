import { listRequestFlows } from '@jazb/core/contract/request-flows';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Loaded, NotFound, Page, useIdParam, useOperation } from '../../shared';
import { FlowEditor } from './editor/flow-editor';
import { flowListPath } from './request-flow';

export function ManageFlowPage(): ReactElement {
  const { t } = useLingui();
  const [flowId] = useIdParam('flowId');
  const query = useOperation(listRequestFlows, {}, { fresh: true, revalidateOnFocus: false });
  return (
    <Page
      layout="narrow"
      title={flowId ? t`Edit the flow` : t`New flow`}
      description={t`Changes reach only new requests. Those under way keep the steps that they began with.`}
      back={{ to: flowListPath, label: t`Request flows` }}
    >
      <Loaded query={query}>
        {({ data }) => {
          const flow = data.find(({ id }) => id === flowId);
          if (flowId && !flow) return <NotFound />;
          const others = data.filter(({ id }) => id !== flowId);
          return <FlowEditor key={flowId} flow={flow} others={others} />;
        }}
      </Loaded>
    </Page>
  );
}
