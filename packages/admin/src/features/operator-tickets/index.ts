import type { OperatorPage } from '../../shared';

export const operatorTicketPages: OperatorPage[] = [];
