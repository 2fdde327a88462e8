import { type EditablePlan, listAllPlans } from '@jazb/core/contract/operator-billing';
import { Badge, Button, useNumberFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Pencil, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Loaded, Page, useOperation } from '../../shared';
import { ActionButton, CatalogueTable } from '../../shared/catalogue';
import { PlanDialog } from './plan-dialog';

export function PriceListPage(): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  const [editing, setEditing] = useState<EditablePlan | 'new'>();
  const price = (rials: number): string => (rials > 0 ? format.tomans(rials) : t`Free`);
  const limit = (count: number | null): string =>
    count === null ? t`No limit` : format.number(count);
  function statusOf({ isTrial, isOffered }: EditablePlan): ReactElement {
    if (isTrial) return <Badge tone="info">{t`For new companies`}</Badge>;
    return isOffered ? (
      <Badge tone="success">{t`On sale`}</Badge>
    ) : (
      <Badge>{t`Renewal only`}</Badge>
    );
  }

  return (
    <Page
      title={t`Plans`}
      description={t`Prices are before VAT.`}
      actions={
        <Button variant="primary" icon={<Plus />} onClick={() => setEditing('new')}>
          {t`New plan`}
        </Button>
      }
    >
      <Loaded query={useOperation(listAllPlans, {})}>
        {({ data }) => (
          <CatalogueTable
            label={t`Plans`}
            entries={data}
            columns={[
              { header: t`Name`, cell: ({ name }) => <bdi>{name}</bdi> },
              { header: t`Status`, cell: statusOf },
              { header: t`Three months`, cell: (plan) => price(plan.threeMonthPrice) },
              { header: t`One year`, cell: (plan) => price(plan.oneYearPrice) },
              { header: t`Members`, cell: ({ limits }) => limit(limits.userCount) },
              {
                header: t`Active jobs at a time`,
                cell: ({ limits }) => limit(limits.activeJobCount),
              },
              { header: t`Companies`, cell: (plan) => format.number(plan.companyCount) },
            ]}
            actions={(plan) => (
              <ActionButton icon={<Pencil />} label={t`Edit`} onClick={() => setEditing(plan)} />
            )}
          />
        )}
      </Loaded>
      {editing && (
        <PlanDialog
          plan={editing === 'new' ? undefined : editing}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Page>
  );
}
