// A built-in test's report, which an employer reads in one app and its taker in the other.
export * from './careless-flags';
export { Bar, SignedBar } from './charts';
export * from './printing';
export * from './report';
export { Limits } from './report-parts';
export * from './signed-score';
