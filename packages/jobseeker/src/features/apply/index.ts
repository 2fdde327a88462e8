export { ApplyPanel } from './apply-panel';
