export * from './account-rules';
export * from './file-rules';
export * from './hiring-rules';
export * from './problem';
export * from './rules';
