import { msg } from '@lingui/core/macro';
import { conflict } from '../../platform/refusal';
import type { Settings } from '../../platform/settings';
import type { Channel } from '../../providers/message-provider';

export function channelOf(recipient: string): Channel {
  return recipient.includes('@') ? 'email' : 'sms';
}

export function hasChannel({ mode, sms, smtp }: Settings, channel: Channel): boolean {
  return mode === 'local' || (channel === 'sms' ? sms : smtp) !== null;
}

/** For features that are nothing without their message: they must not pretend to have sent it. */
export function requireChannel(settings: Settings, channel: Channel): void {
  if (hasChannel(settings, channel)) return;
  throw conflict(
    channel === 'sms'
      ? msg`SMS is not set up on this server. Use an email address instead.`
      : msg`Email is not set up on this server. Please contact its administrator.`,
  );
}
