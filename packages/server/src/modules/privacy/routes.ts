import * as api from '@jazb/core/contract/privacy';
import { memberRoute, type Route, route } from '../../platform/http/route';
import { eraseCandidate } from './erase-candidate';
import { getCandidateExportLink, readCandidateExport } from './export-candidate';
import { getRetention, updateRetention } from './retention';

export const routes: Route[] = [
  route(api.getCandidateExportLink, getCandidateExportLink),
  route(api.readCandidateExport, readCandidateExport),
  memberRoute(api.eraseCandidate, eraseCandidate),
  memberRoute(api.getRetention, getRetention),
  memberRoute(api.updateRetention, updateRetention),
];
