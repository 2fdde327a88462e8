export * from './job-access';
export * from './menu';
export * from './right-wording';
export * from './rights';
