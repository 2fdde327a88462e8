export * from './use-export-resumes';
