export * from './resume-checklists';
