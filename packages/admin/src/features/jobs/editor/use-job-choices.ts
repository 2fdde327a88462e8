import { listDepartments } from '@jazb/core/contract/departments';
import { listForms } from '@jazb/core/contract/forms';
import { type JobRow, listJobs } from '@jazb/core/contract/jobs';
import { listJobCategories } from '@jazb/core/contract/lookups';
import { listColleagues } from '@jazb/core/contract/members';
import type { OutputOf } from '@jazb/core/contract/operation';
import { listStepTemplates } from '@jazb/core/contract/step-templates';
import { type LoadedProps, useOperation } from '../../../shared';
import type { Colleague } from '../../../shared/catalogue';
import { editing } from '../../../shared/catalogue';
import type { ResumeForm } from '../../forms';
import type { StepTemplate } from '../../step-templates';

/** Every list that the editor chooses from. */
export interface JobChoices {
  categories: OutputOf<typeof listJobCategories>['data'];
  departments: OutputOf<typeof listDepartments>['data'];
  templates: StepTemplate[];
  forms: ResumeForm[];
  colleagues: Colleague[];
  /** The first in the list of jobs, if there is one. */
  examples: JobRow[];
}

const fixed = { revalidateOnFocus: false };

export function useJobChoices(): LoadedProps<JobChoices>['query'] {
  const queries = {
    categories: useOperation(listJobCategories, {}, fixed),
    departments: useOperation(listDepartments, {}),
    templates: useOperation(listStepTemplates, {}, editing),
    forms: useOperation(listForms, {}, editing),
    colleagues: useOperation(listColleagues, {}, { fresh: true }),
    examples: useOperation(listJobs, { perPage: 1 }, fixed),
  };
  const all = Object.values(queries);
  const lists = Object.entries(queries).map(([name, { data }]) => [name, data?.data]);
  return {
    data: all.every(({ data }) => data) ? Object.fromEntries(lists) : undefined,
    error: all.find(({ error }) => error)?.error,
    isValidating: all.some(({ isValidating }) => isValidating),
    mutate: () => Promise.all(all.map(({ mutate }) => mutate())),
  };
}
