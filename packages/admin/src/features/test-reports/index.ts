export { PrintButton } from './printing';
