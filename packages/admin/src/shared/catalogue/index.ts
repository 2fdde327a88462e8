export * from './action-button';
export * from './catalogue-page';
export * from './catalogue-table';
export * from './colleague-select';
export * from './department-select';
export * from './form-dialog';
export * from './use-catalogue-form';
export * from './use-choices';
