export * from './print-sheet';
export * from './revalidate-resumes';
export * from './use-draft-form';
export * from './use-shortcuts';
