import { mount } from '@jazb/jobboard-widget';
import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useState } from 'react';
import { useCan, useIdParam, useProfile } from '../../shared';
import { EmbedBuilder } from './embed-builder';
import { FilterFields, type Filters } from './filter-fields';
import { JobChoice } from './job-choice';
import { Preview } from './preview';

export function JobBoardEmbed(): ReactElement {
  const { t } = useLingui();
  const { slug } = useProfile().company;
  const canViewJobs = useCan('jobs.view');
  const [jobId, setJobId] = useIdParam('jobId');
  const [filters, setFilters] = useState<Filters>({});
  return (
    <EmbedBuilder
      options={{ company: slug, ...(jobId ? { job: jobId } : filters) }}
      fields={
        <>
          {canViewJobs && (
            <JobChoice noneLabel={t`All active jobs`} value={jobId} onChange={setJobId} />
          )}
          {!jobId && <FilterFields value={filters} onChange={setFilters} />}
        </>
      }
      preview={(options) => (
        <Preview
          mount={mount}
          options={{ ...options, history: false, recordVisits: false }}
          description={t`This is the real thing: an application sent from here is saved.`}
        />
      )}
    />
  );
}
