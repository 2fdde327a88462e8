export * from './board-api';
export * from './careers-path';
export * from './container';
export * from './seeker-paths';
export * from './served';
export * from './term-options';
export * from './use-board';
