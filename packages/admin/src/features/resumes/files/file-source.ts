import { getFileLink, getFileText } from '@jazb/core/contract/files';
import type { OutputOf } from '@jazb/core/contract/operation';
import { useId } from 'react';
import { type Query, read, useQuery } from '../../../shared';

export type FileText = OutputOf<typeof getFileText>;

/** Where a file comes from: a resume, a guest's link, or a batch that is not yet submitted. */
export interface FileSource {
  /** A fresh five-minute address. */
  link: (download: boolean) => Promise<string>;
  /** Without it, a Word file can only be downloaded. */
  text?: () => Promise<FileText>;
}

export function resumeFileSource(id: number): FileSource {
  return {
    link: async (download) => (await read(getFileLink, { id, download })).url,
    text: () => read(getFileText, { id }),
  };
}

const once = { revalidateOnFocus: false, revalidateOnReconnect: false };

/** A link lasts five minutes, so each showing of a file asks for its own. */
export function useFileLink(source: FileSource): Query<string> {
  return useQuery(getFileLink, { showing: useId() }, () => source.link(false), once);
}

export function useFileText(readText: () => Promise<FileText>): Query<FileText> {
  return useQuery(getFileText, { showing: useId() }, readText, {
    ...once,
    refreshInterval: (latest) => (latest?.status === 'waiting' ? 1500 : 0),
  });
}
