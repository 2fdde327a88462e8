import { type GrantRow, listGrants } from '@jazb/core/contract/operator-billing';
import { EmptyState, SearchInput, useFormat } from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Page, usePagedOperation, useSearchParam } from '../../shared';
import { PagedTable, TwoLines } from '../../shared/catalogue';

function Given({ grant }: { grant: GrantRow }): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  if (!grant.endsOn) {
    return <TwoLines first={format.rials(grant.amount ?? 0)} second={t`SMS wallet`} />;
  }
  const [days, name, endDate] = [grant.days ?? 0, grant.planName ?? '', format.date(grant.endsOn)];
  return (
    <TwoLines
      first={t`${plural(days, { one: '# day', other: '# days' })} of ${name}`}
      second={t`Valid until ${endDate}`}
    />
  );
}

export function GrantsPage(): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const [q, setQuery] = useSearchParam('q');
  return (
    <Page
      title={t`Extensions and credits`}
      description={t`What operators have given to companies, and why.`}
      actions={<SearchInput placeholder={t`Name or national id`} value={q} onChange={setQuery} />}
    >
      <PagedTable
        label={t`Extensions and credits`}
        pages={usePagedOperation(listGrants, { q })}
        columns={[
          { header: t`Company`, cell: ({ company }) => <bdi>{company.name}</bdi> },
          { header: t`Description`, cell: (grant) => <Given grant={grant} /> },
          { header: t`Reason`, wrap: true, cell: ({ reason }) => <bdi>{reason}</bdi> },
          {
            header: t`Operator`,
            cell: ({ operatorName, createdAt }) => (
              <TwoLines first={operatorName} second={format.dateTime(createdAt)} />
            ),
          },
        ]}
        empty={
          <EmptyState
            title={t`Nothing has been recorded yet`}
            description={t`Extend a plan or credit a wallet from the list of companies.`}
          />
        }
      />
    </Page>
  );
}
