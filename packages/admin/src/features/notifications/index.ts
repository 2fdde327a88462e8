export * from './deferred-bell';
