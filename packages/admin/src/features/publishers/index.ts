export * from './interns/intern-facts';
export { RejectionReason, StatusBadge } from './parts';
export * from './publisher-mark';
