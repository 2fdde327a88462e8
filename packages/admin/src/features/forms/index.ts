export * from './builder/form-builder';
export * from './builder/with-every-field';
export * from './builder/with-preview';
export * from './resume-form';
