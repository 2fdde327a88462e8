export * from '@jazb/ui/app';
export * from './api/session';
export * from './api/use-profile';
export type * from './operator-page';
export * from './save-link';
