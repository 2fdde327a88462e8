export * from './notes-tab';
