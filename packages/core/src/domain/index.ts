export * from './constants';
export * from './hiring';
export * from './limits';
export * from './options';
export * from './requests';
export * from './review';
