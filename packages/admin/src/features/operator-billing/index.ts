import type { OperatorPage } from '../../shared';

export const operatorBillingPages: OperatorPage[] = [];
