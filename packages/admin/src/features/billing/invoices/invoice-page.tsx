import { getInvoice } from '@jazb/core/contract/invoices';
import { Button } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { Printer } from 'lucide-react';
import type { ReactElement } from 'react';
import { Loaded, NotFound, Page, useIdParam, useOperation } from '../../../shared';
import { InvoiceSheet } from './invoice-sheet';

export function InvoicePage(): ReactElement {
  const { t } = useLingui();
  const [id] = useIdParam('invoiceId');
  const query = useOperation(getInvoice, id ? { id } : null);
  return (
    <Page
      layout="narrow"
      title={t`Sales invoice`}
      back={{ to: '/financial/invoice', label: t`Invoices` }}
      actions={
        query.data && (
          <Button variant="primary" icon={<Printer />} onClick={() => window.print()}>
            {t`Print`}
          </Button>
        )
      }
    >
      {id ? (
        <Loaded query={query}>{(invoice) => <InvoiceSheet invoice={invoice} />}</Loaded>
      ) : (
        <NotFound />
      )}
    </Page>
  );
}
