export * from './conversation';
export * from './ticket-filters';
export * from './ticket-table';
