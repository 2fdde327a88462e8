export * from './constants';
export * from './limits';
