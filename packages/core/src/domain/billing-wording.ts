import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { GatewayName, InvoiceType, PlanPeriod } from './billing';

export const periodNames: Record<PlanPeriod, MessageDescriptor> = {
  threeMonths: msg`Three months`,
  oneYear: msg`One year`,
};

export const invoiceTypeNames: Record<InvoiceType, MessageDescriptor> = {
  purchase: msg`Plan purchase`,
  renewal: msg`Plan renewal`,
  upgrade: msg`Plan upgrade`,
  downgrade: msg`Change to a smaller plan`,
  wallet: msg`Wallet charge`,
};

export const gatewayTitles: Record<GatewayName, MessageDescriptor> = {
  zarinpal: msg`Zarinpal`,
  zibal: msg`Zibal`,
  sandbox: msg`Sandbox bank`,
};
