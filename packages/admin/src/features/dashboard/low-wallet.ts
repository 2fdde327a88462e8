// A file of its own, so that the dashboard loads none of the other message screens.
export { LowWalletWarning } from '../messages';
