export * from './file-rules';
export * from './problem';
export * from './rules';
