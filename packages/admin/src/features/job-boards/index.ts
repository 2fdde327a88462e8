export * from './ads/bindings-dialog';
