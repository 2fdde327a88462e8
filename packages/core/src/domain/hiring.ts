import { msg } from '@lingui/core/macro';
import type { Option } from './options';

/** Steps are named freely; their kind is what lets reports compare jobs. */
export const stepKinds = [
  { id: 'new', text: msg({ message: 'New', context: 'step kind' }) },
  { id: 'screening', text: msg`Screening` },
  { id: 'test', text: msg({ message: 'Test', context: 'step kind' }) },
  { id: 'interview', text: msg`Interview` },
  { id: 'offer', text: msg`Offer` },
  { id: 'hired', text: msg`Hired` },
] as const satisfies readonly Option<string>[];
export type StepKind = (typeof stepKinds)[number]['id'];

export const resumeSources = [
  { id: 'careers', text: msg`Company website` },
  { id: 'link', text: msg`Identified link` },
  { id: 'publisher', text: msg`Publisher` },
  { id: 'jobBoard', text: msg`Outside job board` },
  { id: 'manual', text: msg`Added by hand` },
  { id: 'upload', text: msg`Mass upload` },
  { id: 'import', text: msg`Spreadsheet import` },
  { id: 'pool', text: msg`Talent pool` },
  { id: 'otherJob', text: msg`Another job` },
] as const satisfies readonly Option<string>[];
export type ResumeSource = (typeof resumeSources)[number]['id'];

export const companySizes: readonly Option[] = [
  { id: 1, text: msg`1 to 10 people` },
  { id: 2, text: msg`11 to 50 people` },
  { id: 3, text: msg`51 to 200 people` },
  { id: 4, text: msg`201 to 500 people` },
  { id: 5, text: msg`501 to 1,000 people` },
  { id: 6, text: msg`More than 1,000 people` },
];

/** Those in a step of these kinds are still waiting for an answer. */
export const waitingKinds: StepKind[] = stepKinds.flatMap(({ id }) => (id === 'hired' ? [] : id));

/** A resume that has waited longer than this in one step is called stuck. */
export const stuckDays = 7;

export const tagColours = ['grey', 'teal', 'blue', 'green', 'amber', 'red'] as const;
