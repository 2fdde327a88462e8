export * from './seeker-paths';
export * from './use-board';
