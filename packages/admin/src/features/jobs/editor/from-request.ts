import type { RequestDetail } from '@jazb/core/contract/request-shapes';
import { blankJob, type JobValues } from './job-values';
import type { JobChoices } from './use-job-choices';

function paragraphsOf(text: string): string {
  return text
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => Object.assign(document.createElement('p'), { textContent: line }).outerHTML)
    .join('');
}

/** The request's reason is for the company alone, so it goes to the internal description. */
export function valuesFromRequest(request: RequestDetail, choices: JobChoices): JobValues {
  const { title, categoryId, provinceId, cityId, cooperationTypeId } = request;
  const blank = blankJob(choices);
  const requester = choices.colleagues.find(({ id }) => id === request.requester.id);
  const department = choices.departments.find(({ id }) => id === request.department?.id);
  return {
    ...blank,
    data: {
      ...blank.data,
      title,
      categoryId,
      provinceId,
      cityId,
      cooperationTypeId,
      headcount: request.headcount,
      departmentId: department?.id ?? null,
      duties: paragraphsOf(request.duties ?? ''),
      employerDescription: request.reason,
    },
    users:
      requester && !requester.hasAllJobs
        ? [{ userId: requester.id, accessLevels: ['view', 'review'] }]
        : [],
  };
}
