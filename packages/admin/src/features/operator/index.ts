export * from './account-menu';
export * from './waiting-work';
