export * from './check-answers';
export * from './form';
export * from './question';
export * from './questions';
export * from './record-sections';
export * from './saved-resume';
