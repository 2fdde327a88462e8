export * from './send-test-dialog';
export * from './tests-tab';
