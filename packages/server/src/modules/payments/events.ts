import type { DomainEvent } from '../../platform/queue/task-name';

/** The background check has credited a payment, so its buyer has not seen it succeed. */
export const paymentReconciled: DomainEvent<{ companyId: number; paymentId: number }> = {
  name: 'payment.reconciled',
};
