import { getOperator } from '@jazb/core/contract/operator-auth';
import { type CompanyRow, listCompanies } from '@jazb/core/contract/operator-billing';
import { EmptyState, Ltr, SearchInput, Text, useFormat } from '@jazb/ui';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { CalendarPlus, CreditCard, Wallet } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Page, useOperation, usePagedOperation, useSearchParam } from '../../shared';
import { ActionButton, type Column, PagedTable, TwoLines } from '../../shared/catalogue';
import { CreditDialog, ExtendDialog } from './grant-dialogs';

function Contact({ contact }: CompanyRow): ReactNode {
  const format = useFormat();
  if (!contact) return null;
  const { name, mobile, email } = contact;
  const address = <Ltr>{mobile ? format.digits(mobile) : email}</Ltr>;
  return <TwoLines first={name} second={address} />;
}

export function CompaniesPage(): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const [q, setQuery] = useSearchParam('q');
  const [extending, setExtending] = useState<CompanyRow>();
  const [crediting, setCrediting] = useState<CompanyRow>();
  const isBillingOn = useOperation(getOperator, {}).data?.isBillingOn;

  const billingColumns: Column<CompanyRow>[] = [
    {
      header: t`Plan`,
      cell({ plan, planEndsOn, remainingDays }) {
        const endDate = format.date(planEndsOn);
        const end = remainingDays ? (
          t`Valid until ${endDate}`
        ) : (
          <Text tone="danger">{t`Ended on ${endDate}`}</Text>
        );
        return <TwoLines first={plan.name} second={end} />;
      },
    },
    { header: t`SMS wallet`, cell: ({ wallet }) => format.rials(wallet) },
  ];
  return (
    <Page
      title={t`Companies`}
      actions={<SearchInput placeholder={t`Name or national id`} value={q} onChange={setQuery} />}
    >
      <PagedTable
        label={t`Companies`}
        pages={usePagedOperation(listCompanies, { q })}
        columns={[
          {
            header: t`Company`,
            cell: ({ name, nationalId, slug }) => (
              <TwoLines
                first={name}
                second={<Ltr>{nationalId ? format.digits(nationalId) : slug}</Ltr>}
              />
            ),
          },
          { header: t`Contact details`, wrap: true, cell: (company) => <Contact {...company} /> },
          ...(isBillingOn ? billingColumns : []),
          {
            header: t`Registered on`,
            cell: ({ createdAt, memberCount: count }) => (
              <TwoLines
                first={format.date(createdAt)}
                second={t`${plural(count, { one: '# member', other: '# members' })}`}
              />
            ),
          },
        ]}
        actions={(company) =>
          isBillingOn && (
            <>
              <ActionButton
                icon={<CalendarPlus />}
                label={t`Extend the plan`}
                onClick={() => setExtending(company)}
              />
              <ActionButton
                icon={<Wallet />}
                label={t`Credit the wallet`}
                onClick={() => setCrediting(company)}
              />
              <ActionButton
                icon={<CreditCard />}
                label={t`Payments`}
                to={`/operator/payments?${new URLSearchParams({ q: company.name })}`}
              />
            </>
          )
        }
        empty={<EmptyState title={t`No company was found`} />}
      />
      {extending && <ExtendDialog company={extending} onClose={() => setExtending(undefined)} />}
      {crediting && <CreditDialog company={crediting} onClose={() => setCrediting(undefined)} />}
    </Page>
  );
}
