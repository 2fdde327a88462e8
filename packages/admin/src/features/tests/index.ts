export * from './job-test-dialog';
export * from './use-test-options';
