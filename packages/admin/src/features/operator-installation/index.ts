import type { OperatorPage } from '../../shared';

export const operatorInstallationPages: OperatorPage[] = [];
