export const unguardedTables = [
  'billing_settings',
  'discount_codes',
  'invoice_counter',
  'sandbox_payments',
];
