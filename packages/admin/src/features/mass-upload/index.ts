export * from './add-resume-dialog';
export * from './destination-select';
export { personFields } from './person-fields';
