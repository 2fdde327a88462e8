export * from './board-api';
export * from './container';
export * from './seeker-paths';
export * from './served';
export * from './use-board';
