import { listAuditLog } from '@jazb/core/contract/audit-log';
import { Badge, Button, EmptyState, useNumberFormat } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { ScrollText } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { LoadedPages, Page, usePagedOperation } from '../../shared';
import { AuditFilters, useAuditFilter } from './audit-filters';
import { AuditTable } from './audit-table';

export function AuditLogPage(): ReactElement {
  const { t } = useLingui();
  const format = useNumberFormat();
  const filter = useAuditFilter();
  const isFiltered = Object.values(filter).some(Boolean);
  const pages = usePagedOperation(listAuditLog, filter, { keepPreviousData: true });

  const nothing = (
    <EmptyState
      tone="neutral"
      icon={<ScrollText />}
      title={isFiltered ? t`No event matches` : t`Nothing has been recorded yet`}
      action={
        isFiltered && (
          <Button asChild>
            <Link to="/setting/audit-log">{t`Clear the filters`}</Link>
          </Button>
        )
      }
    />
  );

  return (
    <Page
      title={t`Audit log`}
      meta={pages.query.data && <Badge>{format.number(pages.query.data.total)}</Badge>}
      description={t`Who logged in, changed access, exported or deleted something, and when.`}
    >
      <AuditFilters {...filter} />
      <LoadedPages pages={pages} notFound={nothing} empty={nothing}>
        {(rows) => <AuditTable events={rows} />}
      </LoadedPages>
    </Page>
  );
}
