export * from './guest-link-dialog';
