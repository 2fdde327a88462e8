import * as api from '@jazb/core/contract/visits';
import { type Route, route } from '../../platform/http/route';
import { recordVisit } from './record-visit';

export const routes: Route[] = [route(api.recordVisit, recordVisit)];
