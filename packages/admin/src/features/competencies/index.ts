export { CompetencyDialog } from './competency-dialog';
