export * from './account-menu';
