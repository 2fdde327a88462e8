import * as api from '@jazb/core/contract/audit-log';
import { memberRoute, type Route } from '../../platform/http/route';
import { listAuditLog } from './list-audit-log';

export const routes: Route[] = [memberRoute(api.listAuditLog, listAuditLog)];
