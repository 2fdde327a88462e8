export * from './bar-button';
export * from './print-sheet';
export * from './revalidate-resumes';
export * from './use-draft-form';
export * from './use-shortcuts';
export * from './use-step-suggestion';
