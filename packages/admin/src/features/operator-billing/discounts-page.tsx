import { tehranToday } from '@jazb/core';
import { type DiscountRow, listDiscountCodes } from '@jazb/core/contract/operator-billing';
import { Badge, Button, Card, EmptyState, Ltr, useFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Pencil, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Loaded, Page, useOperation } from '../../shared';
import { ActionButton, CatalogueTable, type Column } from '../../shared/catalogue';
import { DiscountDialog } from './discount-dialog';

export function DiscountsPage(): ReactElement {
  const { t } = useLingui();
  const format = useFormat();
  const [editing, setEditing] = useState<DiscountRow | 'new'>();

  function statusOf({ isActive, endsOn, useCount, maxUses }: DiscountRow): ReactElement {
    if (!isActive) return <Badge>{t`Inactive`}</Badge>;
    if (endsOn && endsOn < tehranToday()) return <Badge>{t`Expired`}</Badge>;
    if (maxUses && useCount >= maxUses) return <Badge>{t`Used up`}</Badge>;
    return <Badge tone="success">{t`Active`}</Badge>;
  }
  function usesOf({ useCount, maxUses }: DiscountRow): string {
    const [used, allowed] = [format.number(useCount), format.number(maxUses ?? 0)];
    return maxUses ? t`${used} of ${allowed}` : t`${used}, with no limit`;
  }
  const columns: Column<DiscountRow>[] = [
    { header: t`Discount code`, cell: ({ code }) => <Ltr>{code}</Ltr> },
    { header: t`Discount`, cell: ({ percent }) => format.percent(percent) },
    { header: t`Number of uses`, cell: usesOf },
    { header: t`Last day`, cell: ({ endsOn }) => endsOn && format.date(endsOn) },
    { header: t`Status`, cell: statusOf },
  ];

  return (
    <Page
      title={t`Discount codes`}
      description={t`A company can use each code once, on a plan.`}
      actions={
        <Button variant="primary" icon={<Plus />} onClick={() => setEditing('new')}>
          {t`New discount code`}
        </Button>
      }
    >
      <Loaded query={useOperation(listDiscountCodes, {})}>
        {({ data }) =>
          data.length === 0 ? (
            <Card>
              <EmptyState title={t`No discount codes yet`} />
            </Card>
          ) : (
            <CatalogueTable
              label={t`Discount codes`}
              entries={data}
              columns={columns}
              actions={(row) => (
                <ActionButton icon={<Pencil />} label={t`Edit`} onClick={() => setEditing(row)} />
              )}
            />
          )
        }
      </Loaded>
      {editing && (
        <DiscountDialog
          discount={editing === 'new' ? undefined : editing}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Page>
  );
}
