import { msg } from '@lingui/core/macro';
import type { Option } from './options';

/** The id is the number of days from one digest to the next. */
export const alertIntervals: readonly Option[] = [
  { id: 1, text: msg`Daily` },
  { id: 2, text: msg`Every two days` },
  { id: 3, text: msg`Every three days` },
  { id: 7, text: msg`Weekly` },
];

export const alertChannels = [
  { id: 'sms', text: msg`SMS` },
  { id: 'email', text: msg`Email` },
] as const satisfies readonly Option<string>[];
export type AlertChannel = (typeof alertChannels)[number]['id'];

/** `unsubscribed` is a pause made by a digest's link, and the only one which that link can undo. */
export const alertStatuses = ['active', 'paused', 'unsubscribed'] as const;
export type AlertStatus = (typeof alertStatuses)[number];

export const maxAdAlerts = 5;

/** The page that a digest's link opens. A token follows it. */
export const unsubscribePath = '/jobseeker-alerts/unsubscribe';
