export * from './error-map';
export * from './field';
export * from './fields';
