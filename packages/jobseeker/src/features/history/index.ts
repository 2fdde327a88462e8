export { ApplicationSummary, NoApplications } from './application-summary';
export { applicationStandings } from './standings';
export { WithdrawDialog } from './withdraw-dialog';
