import type { UploadRow } from '@jazb/core/contract/mass-upload';
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';

export const personFields = [
  { name: 'firstName', label: msg`First name`, type: 'text' },
  { name: 'lastName', label: msg`Last name`, type: 'text' },
  { name: 'mobile', label: msg`Mobile number`, type: 'tel' },
  { name: 'email', label: msg`Email`, type: 'email' },
] as const;

export type Person = Pick<UploadRow, (typeof personFields)[number]['name']>;

/** Why nothing was found in a file. */
export const unreadReasons: Partial<Record<UploadRow['status'], MessageDescriptor>> = {
  'no-text': msg`This file has no text that can be read, as happens with a scan. Type the details yourself.`,
  encrypted: msg`This file has a password, so it could not be read. Type the details yourself.`,
  corrupt: msg`This file could not be read, and may be damaged. Type the details yourself.`,
};
