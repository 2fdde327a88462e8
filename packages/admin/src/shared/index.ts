export * from '@jazb/ui/app';
export * from './api/session';
export * from './api/use-profile';
