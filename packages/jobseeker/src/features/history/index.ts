export { ApplicationSummary, NoApplications } from './application-summary';
