export * from './api-error';
export * from './create-authoriser';
export * from './create-client';
