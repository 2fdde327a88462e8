export * from './resume-tasks';
