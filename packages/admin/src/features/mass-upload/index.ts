export * from './add-resume-dialog';
