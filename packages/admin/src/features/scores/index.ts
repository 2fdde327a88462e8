export * from './score-figure';
export * from './score-form';
export * from './scores-tab';
