import {
  cancelInternRequest,
  type InternRequestRow,
  listInternRequests,
} from '@jazb/core/contract/intern-requests';
import { isStanding } from '@jazb/core/domain';
import {
  Button,
  Card,
  ConfirmDialog,
  EmptyState,
  Heading,
  Inline,
  Stack,
  Text,
  useFormat,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { GraduationCap, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { call, Loaded, revalidate, useOperation } from '../../../shared';
import { RejectionReason, StatusBadge } from '../parts';
import { InternFacts } from './intern-facts';

function RequestCard({ request }: { request: InternRequestRow }): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const [isCancelling, setIsCancelling] = useState(false);
  const { id, status } = request;
  const date = format.date(request.requestedAt);
  return (
    <Card as="li">
      <Stack gap={3}>
        <Inline>
          <Heading size="md">
            <bdi>{request.publisher.name}</bdi>
          </Heading>
          <StatusBadge status={status} />
          <Text size="sm" tone="muted">{t`Requested on ${date}`}</Text>
        </Inline>
        <RejectionReason reason={request.reason} />
        <InternFacts request={request} />
        {isStanding(status) && (
          <Button
            size="sm"
            variant="dangerGhost"
            css={{ alignSelf: 'flex-end' }}
            onClick={() => setIsCancelling(true)}
          >
            {t`Cancel the request`}
          </Button>
        )}
      </Stack>
      <ConfirmDialog
        danger
        open={isCancelling}
        title={t`Cancel this request for interns?`}
        confirmLabel={t`Cancel the request`}
        cancelLabel={t`Keep it`}
        onClose={() => setIsCancelling(false)}
        onConfirm={() =>
          call(cancelInternRequest, { id }, { quiet: true }).finally(() =>
            revalidate(listInternRequests),
          )
        }
      />
    </Card>
  );
}

export function InternRequests({ onAdd }: { onAdd: () => void }): ReactElement {
  const { t } = useLingui();
  const add = (
    <Button icon={<Plus />} onClick={onAdd}>
      {t`Ask for interns`}
    </Button>
  );
  return (
    <Loaded query={useOperation(listInternRequests, {})}>
      {({ data }) =>
        data.length === 0 ? (
          <EmptyState
            icon={<GraduationCap />}
            title={t`No intern requests yet`}
            description={t`Some publishers introduce students. Tell them whom you need.`}
            action={add}
          />
        ) : (
          <Stack>
            <Inline>{add}</Inline>
            <Stack as="ul">
              {data.map((request) => (
                <RequestCard key={request.id} request={request} />
              ))}
            </Stack>
          </Stack>
        )
      }
    </Loaded>
  );
}
