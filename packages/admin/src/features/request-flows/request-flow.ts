import type { OutputOf } from '@jazb/core/contract/operation';
import type { listRequestFlows } from '@jazb/core/contract/request-flows';

export type RequestFlow = OutputOf<typeof listRequestFlows>['data'][number];

export const flowListPath = '/setting/request-flow';
