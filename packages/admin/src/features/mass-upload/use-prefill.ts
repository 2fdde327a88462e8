import { ApiError } from '@jazb/core/client';
import { readResumeFile } from '@jazb/core/contract/mass-upload';
import { useLingui } from '@lingui/react/macro';
import { useRef, useState } from 'react';
import { call } from '../../shared';
import { type Person, personFields, unreadReasons } from './person-fields';

interface Fields {
  get: (name: keyof Person) => string | null | undefined;
  set: (name: keyof Person, value: string) => void;
}

interface Prefill {
  file: File | null;
  choose: (file: File | null) => Promise<void>;
  /** How the reading is going, or how it went. */
  notice: string | undefined;
}

/** Fills fields from the chosen file. What the member typed is never replaced. */
export function usePrefill(fields: Fields): Prefill {
  const { t, i18n } = useLingui();
  const [file, setFile] = useState<File | null>(null);
  const [notice, setNotice] = useState<string>();
  const latest = useRef<{ file: File | null; found?: Person }>({ file });

  async function choose(chosen: File | null): Promise<void> {
    for (const { name } of personFields) {
      if (fields.get(name) === latest.current.found?.[name]) fields.set(name, '');
    }
    latest.current = { file: chosen };
    setFile(chosen);
    setNotice(chosen ? t`Reading the file…` : undefined);
    if (!chosen) return;
    try {
      const found = await call(readResumeFile, {}, { files: { file: [chosen] }, quiet: true });
      if (latest.current.file !== chosen) return;
      latest.current.found = found;
      for (const { name } of personFields) {
        if (found[name] && !fields.get(name)) fields.set(name, found[name]);
      }
      const reason = unreadReasons[found.status];
      setNotice(
        reason
          ? i18n._(reason)
          : t`The file was read. Check the details, and fill in any that are empty.`,
      );
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (latest.current.file === chosen) setNotice(error.message);
    }
  }

  return { file, choose, notice };
}
