export * from './tag-badge';
