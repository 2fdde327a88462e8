export * from './editor/late-arrivals';
export * from './editor/step-draft';
export * from './editor/step-trail';
export * from './editor/steps-editor';
export * from './editor/use-step-removal';
export * from './step-template';
