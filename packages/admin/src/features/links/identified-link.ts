import type { listLinks } from '@jazb/core/contract/links';
import type { OutputOf } from '@jazb/core/contract/operation';

export type IdentifiedLink = OutputOf<typeof listLinks>['data'][number];
