export * from './offers-tab';
