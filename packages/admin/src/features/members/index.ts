export * from './placement-fields';
