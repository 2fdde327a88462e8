import type { ReactElement } from 'react';
import { useIdParam } from '../../shared';
import { JobChooser } from './job-chooser';
import { JobPipeline } from './job-pipeline';

export function PipelinePage(): ReactElement {
  const [jobId] = useIdParam('jobId');
  return jobId ? <JobPipeline key={jobId} jobId={jobId} /> : <JobChooser />;
}
