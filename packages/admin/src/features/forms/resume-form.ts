import type { listForms } from '@jazb/core/contract/forms';
import type { OutputOf } from '@jazb/core/contract/operation';

export type ResumeForm = OutputOf<typeof listForms>['data'][number];
