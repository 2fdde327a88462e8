export { PatternDialog } from './pattern-dialog';
export { withRequestLink } from './use-sample';
