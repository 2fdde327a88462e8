export * from './create-registration-draft';
export * from './create-session';
