export { DepartmentDialog } from './department-dialog';
