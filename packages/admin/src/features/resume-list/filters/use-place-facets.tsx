import { listDepartments } from '@jazb/core/contract/departments';
import type { PipelineStep } from '@jazb/core/contract/pipeline';
import { stepKinds, translateOptions } from '@jazb/core/domain';
import { useLingui } from '@lingui/react/macro';
import { Archive, BriefcaseBusiness, Building2, Columns3 } from 'lucide-react';
import { optionOf, useChoices, useJobOptions } from '../../../shared/catalogue';
import { StepIcon } from '../../resumes';
import { choiceFacet, type Facet, listOfOne } from './facet';
import type { Filters } from './use-filters';

/** Where a resume is. Within a job that is one of its steps; across jobs, a kind of step. */
export function usePlaceFacets(
  { filter, keys, change }: Filters,
  steps: PipelineStep[] | undefined,
): Facet[] {
  const { t, i18n } = useLingui();
  const jobs = useJobOptions();
  const departments = useChoices(listDepartments).choices;
  const stepName = { label: t`Step`, icon: <Columns3 /> };

  const job = choiceFacet(
    { id: 'jobId', label: t`Job`, icon: <BriefcaseBusiness /> },
    {
      single: true,
      options: jobs,
      chosen: listOfOne(filter.jobId),
      onChange: ([jobId]) => change({ jobId, stepId: null, answers: [] }),
    },
  );
  const department = choiceFacet(
    { id: 'departmentId', label: t`Department`, icon: <Building2 /> },
    {
      single: true,
      options: departments.map(optionOf),
      chosen: listOfOne(filter.departmentId),
      onChange: ([departmentId]) => change({ departmentId }),
    },
  );
  const step = choiceFacet(
    { id: 'stepId', ...stepName },
    {
      single: true,
      options: (steps ?? []).map(({ id, name, kind }) => ({
        id,
        text: name,
        icon: <StepIcon kind={kind} />,
      })),
      chosen: listOfOne(filter.stepId),
      onChange: ([stepId]) => change({ stepId }),
    },
  );
  const stepKind = choiceFacet(
    { id: 'stepKinds', ...stepName },
    {
      options: translateOptions(stepKinds, i18n),
      chosen: filter.stepKinds ?? [],
      onChange: (kinds) => change({ stepKinds: kinds }),
    },
  );
  const standing = choiceFacet(
    { id: 'isArchived', label: t`Status`, icon: <Archive /> },
    {
      single: true,
      options: [
        { id: 'false', text: t`In the cycle` },
        { id: 'true', text: t`Archive` },
      ],
      chosen: listOfOne(filter.isArchived).map(String),
      onChange: ([id]) => change({ isArchived: id ? id === 'true' : null }),
    },
  );

  const unsuited = steps ? stepKind : step;
  return [job, department, step, stepKind, standing]
    .filter(({ id }) => keys.some((key) => key === id))
    .filter((facet) => facet !== unsuited || facet.summary.length > 0);
}
