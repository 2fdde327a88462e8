export { adPath } from '@jazb/core/contract/board-address';
export { JobCard } from './list/job-card';
export { FilterFields } from './search/filter-fields';
export { useFilterWords } from './search/use-filter-words';
