import type { OperationForm } from '../../../shared';
import type { JobValues } from './job-values';
import type { JobChoices } from './use-job-choices';

/** What each part of the editor is given. */
export interface StepProps {
  form: OperationForm<JobValues>;
  choices: JobChoices;
}
