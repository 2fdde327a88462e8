export * from './job-access';
export * from './menu';
export * from './rights';
