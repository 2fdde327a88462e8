import { localiseDigits } from '@jazb/core';
import {
  cancelInternRequest,
  type InternRequestRow,
  listInternRequests,
} from '@jazb/core/contract/intern-requests';
import { genders, isStanding, optionText } from '@jazb/core/domain';
import {
  Button,
  Card,
  ConfirmDialog,
  DescriptionList,
  EmptyState,
  Heading,
  Inline,
  Ltr,
  Stack,
  Text,
  useFormat,
  useLocale,
} from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { GraduationCap, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { call, Loaded, revalidate, useOperation } from '../../../shared';
import { RejectionReason, StatusBadge } from '../parts';

function RequestCard({ request }: { request: InternRequestRow }): ReactElement {
  const { t, i18n } = useLingui();
  const format = useFormat();
  const locale = useLocale();
  const [isCancelling, setIsCancelling] = useState(false);
  const { id, status, description } = request;
  const date = format.date(request.requestedAt);
  const digits = (text: string): ReactElement => <Ltr>{localiseDigits(text, locale)}</Ltr>;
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
        <DescriptionList
          columns={4}
          items={[
            { label: t`College`, value: request.college },
            { label: t`Fields of study`, value: request.fields },
            { label: t`Number of interns`, value: format.number(request.count) },
            { label: t`Intern capacity`, value: format.number(request.capacity) },
            { label: t`Company national id`, value: digits(request.companyNationalId) },
            { label: t`Phone number`, value: digits(request.phone) },
            {
              label: t`Gender`,
              value: optionText(genders, request.genderId, i18n) ?? t`No preference`,
            },
            {
              label: t`Accept by interview only`,
              value: request.isByInterviewOnly ? t`Yes` : t`No`,
            },
          ]}
        />
        {description && <Text multiline>{description}</Text>}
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
