export * from './interview-button';
export * from './interviews-tab';
