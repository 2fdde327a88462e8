export * from './use-public-link';
