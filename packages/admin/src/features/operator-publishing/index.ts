import type { OperatorPage } from '../../shared';

export const operatorPublishingPages: OperatorPage[] = [];
