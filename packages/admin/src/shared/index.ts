export * from '@jazb/ui/app';
export * from './api/session';
export * from './api/use-profile';
export * from './full-name';
export type * from './operator-page';
export * from './save-link';
export * from './use-list-format';
