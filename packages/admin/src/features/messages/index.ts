export * from './message-bubble';
export * from './messages-tab';
export * from './send-dialog';
export * from './use-rejection-answer';
export * from './wallet-notice';
export * from './wording-fields';
