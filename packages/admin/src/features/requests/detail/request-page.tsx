import type { RequestDetail } from '@jazb/core/contract/request-shapes';
import { getRequest } from '@jazb/core/contract/requests';
import { Stack } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import {
  Loaded,
  NotFound,
  Page,
  useCan,
  useIdParam,
  useOperation,
  useProfile,
} from '../../../shared';
import { colleaguesRequestsPath, myRequestsPath } from '../paths';
import { StatusBadge } from '../request-marks';
import { WithAside } from '../with-aside';
import { DecisionDialog } from './decision-dialog';
import type { Intent } from './decisions';
import { OverrideCard } from './override-card';
import { RequestFacts } from './request-facts';
import { RequestLog } from './request-log';
import { RequestSteps } from './request-steps';
import { StandingCard } from './standing-card';

interface RequestViewProps {
  request: RequestDetail;
  reload: () => Promise<RequestDetail | undefined>;
}

function RequestView({ request, reload }: RequestViewProps): ReactElement {
  const [intent, setIntent] = useState<Intent>();
  // A note outlives its dialog until it is sent, so that it can go with another decision.
  const [unsentNote, setUnsentNote] = useState('');
  return (
    <>
      <StandingCard request={request} onChoose={setIntent} />
      <WithAside
        css={{
          '@md': { gridTemplateRows: 'auto 1fr', '& > :nth-child(2)': { gridRow: 'span 2' } },
        }}
      >
        <RequestFacts request={request} />
        <Stack>
          <RequestSteps request={request} />
          <OverrideCard request={request} onChoose={setIntent} />
        </Stack>
        <RequestLog log={request.log} />
      </WithAside>
      {intent && (
        <DecisionDialog
          intent={intent}
          request={request}
          initialNote={unsentNote}
          reload={reload}
          onClose={(note) => {
            setUnsentNote(note);
            setIntent(undefined);
          }}
        />
      )}
    </>
  );
}

export function RequestPage(): ReactElement {
  const { t } = useLingui();
  const [id] = useIdParam('requestId');
  const query = useOperation(getRequest, id ? { id } : null, { fresh: true });
  const request = query.data;
  const { userId } = useProfile().user;
  const isMine = useCan('requests.create') && request?.requester.id === userId;
  return (
    <Page
      title={request?.title ?? t`Recruitment request`}
      meta={request && <StatusBadge request={request} />}
      back={
        isMine
          ? { to: myRequestsPath, label: t`My requests` }
          : { to: colleaguesRequestsPath, label: t`Colleagues' requests` }
      }
    >
      {id ? (
        <Loaded query={query}>
          {(loaded) => <RequestView key={id} request={loaded} reload={() => query.mutate()} />}
        </Loaded>
      ) : (
        <NotFound />
      )}
    </Page>
  );
}
