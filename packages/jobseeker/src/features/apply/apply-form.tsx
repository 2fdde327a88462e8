import type { PublicJob } from '@jazb/core/contract/public-jobs';
import { type ApplyingAccount, mountApplyForm } from '@jazb/jobboard-widget/apply-form';
import { useLocale } from '@jazb/ui';
import { $shownTheme } from '@jazb/ui/app';
import { useStore } from '@nanostores/react';
import { type ReactElement, useEffect, useEffectEvent, useRef } from 'react';
import { useBoard, useHostedBoard } from '../../shared';

export interface ApplyProps {
  job: PublicJob;
  /** Its slug or id. */
  publisher?: string | null;
  link?: string | null;
}

interface ApplyFormProps extends ApplyProps {
  account?: ApplyingAccount;
  onApplied: () => void;
  onOutdated: () => void;
}

/** The widget's form. It is mounted anew only when it must look different, and keeps what was typed. */
export function ApplyForm({
  job,
  publisher,
  link,
  account,
  onApplied,
  onOutdated,
}: ApplyFormProps): ReactElement {
  const host = useRef<HTMLDivElement>(null);
  const lang = useLocale();
  const theme = useStore($shownTheme);
  const accent = useBoard(useHostedBoard().slug).data?.accent;
  const look = JSON.stringify([job.id, job.form, lang, theme, accent]);

  const mount = useEffectEvent((_look: string) => {
    const element = host.current as HTMLElement;
    element.addEventListener('jazb:applied', onApplied);
    const unmount = mountApplyForm(element, {
      ...{ job, account, lang, theme, accent, onOutdated },
      company: job.company.slug,
      publisher: publisher ?? undefined,
      link: link ?? undefined,
    });
    return () => {
      element.removeEventListener('jazb:applied', onApplied);
      unmount();
    };
  });
  useEffect(() => mount(look), [look]);

  return <div ref={host} />;
}
