import type { RecordRow } from '@jazb/core/application';

export interface Reading {
  status: 'parsed' | 'no-text' | 'encrypted' | 'corrupt';
  text: string;
  firstName: string | null;
  lastName: string | null;
  mobile: string | null;
  email: string | null;
  records: Partial<Record<'education' | 'experience' | 'skills', RecordRow[]>>;
}

export const readingLimits = {
  pages: 30,
  milliseconds: 20_000,
  memoryBytes: 512 * 1024 * 1024,
  characters: 100_000,
} as const;

export function unread(status: Exclude<Reading['status'], 'parsed'>): Reading {
  return {
    status,
    text: '',
    firstName: null,
    lastName: null,
    mobile: null,
    email: null,
    records: {},
  };
}
