export * from './use-closure';
