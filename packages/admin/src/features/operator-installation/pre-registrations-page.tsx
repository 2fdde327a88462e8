import { localiseDigits } from '@jazb/core';
import {
  listPreRegistrations,
  type PreRegistration,
} from '@jazb/core/contract/operator-installation';
import {
  Badge,
  EmptyState,
  Ltr,
  Table,
  Td,
  Text,
  Th,
  type Tone,
  Tr,
  useFormat,
  useLocale,
} from '@jazb/ui';
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { UserRoundPlus } from 'lucide-react';
import type { ReactElement } from 'react';
import { LoadedPages, Page, usePagedOperation } from '../../shared';

const statuses: Record<PreRegistration['status'], { text: MessageDescriptor; tone: Tone }> = {
  sent: { text: msg`Link sent`, tone: 'info' },
  opened: { text: msg`Left unfinished`, tone: 'warning' },
  registered: { text: msg`Registered`, tone: 'success' },
  expired: { text: msg`Link expired`, tone: 'neutral' },
};

function PeopleTable({ people }: { people: PreRegistration[] }): ReactElement {
  const { t, i18n } = useLingui();
  const format = useFormat();
  const locale = useLocale();
  return (
    <Table stacked label={t`Pre-registrations`}>
      <thead>
        <tr>
          <Th>{t`Name`}</Th>
          <Th>{t`Mobile number`}</Th>
          <Th>{t`Email`}</Th>
          <Th>{t`Date`}</Th>
          <Th>{t`Status`}</Th>
        </tr>
      </thead>
      <tbody>
        {people.map(({ id, firstName, lastName, mobile, email, createdAt, status }) => (
          <Tr key={id}>
            <Td wrap>
              <Text as="bdi" weight="medium">{`${firstName} ${lastName}`}</Text>
            </Td>
            <Td label={t`Mobile number`}>
              <Ltr>{localiseDigits(mobile, locale)}</Ltr>
            </Td>
            <Td label={t`Email`}>
              <Ltr>{email}</Ltr>
            </Td>
            <Td label={t`Date`}>{format.date(createdAt)}</Td>
            <Td label={t`Status`}>
              <Badge dot tone={statuses[status].tone}>
                {i18n._(statuses[status].text)}
              </Badge>
            </Td>
          </Tr>
        ))}
      </tbody>
    </Table>
  );
}

export function PreRegistrationsPage(): ReactElement {
  const { t } = useLingui();
  const pages = usePagedOperation(listPreRegistrations, {});
  return (
    <Page
      title={t`Pre-registrations`}
      description={t`Who has asked for a link to register a company, and how far they have come.`}
    >
      <LoadedPages
        pages={pages}
        empty={
          <EmptyState
            tone="neutral"
            icon={<UserRoundPlus />}
            title={t`Nobody has pre-registered yet`}
          />
        }
      >
        {(rows) => <PeopleTable people={rows} />}
      </LoadedPages>
    </Page>
  );
}
