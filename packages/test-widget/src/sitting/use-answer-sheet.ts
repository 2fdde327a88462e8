import { useLayoutEffect, useReducer, useState } from 'preact/hooks';
import { useRunner } from '../runner';
import { type AnswerSheet, createAnswerSheet, type SheetSetting } from './answer-sheet';

export function useAnswerSheet(setting: Omit<SheetSetting, 'call' | 'onChange'>): AnswerSheet {
  const { call } = useRunner();
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const [sheet] = useState(() => createAnswerSheet({ ...setting, call, onChange: redraw }));

  useLayoutEffect(() => {
    const close = sheet.open();
    // A sleeping phone stops even the monotonic clock, so waking up asks the server too.
    const wakeUps = ['online', 'visibilitychange'];
    const warnOfUnsent = (event: Event): void => {
      if (sheet.saving === 'retrying') event.preventDefault();
    };
    for (const type of wakeUps) addEventListener(type, sheet.catchUp);
    addEventListener('beforeunload', warnOfUnsent);
    return () => {
      for (const type of wakeUps) removeEventListener(type, sheet.catchUp);
      removeEventListener('beforeunload', warnOfUnsent);
      close();
    };
  }, [sheet]);
  return sheet;
}
