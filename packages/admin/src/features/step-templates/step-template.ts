import type { OutputOf } from '@jazb/core/contract/operation';
import type { listStepTemplates } from '@jazb/core/contract/step-templates';

export type StepTemplate = OutputOf<typeof listStepTemplates>['data'][number];
