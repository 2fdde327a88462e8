import { Button, EmptyState } from '@jazb/ui';
import { useLingui } from '@lingui/react/macro';
import { FileLock2, FileText, FileWarning, WifiOff } from 'lucide-react';
import type { ReactElement } from 'react';

export type Problem = 'unsupported' | 'locked' | 'broken' | 'unreachable';

interface FileProblemProps {
  downloadButton: ReactElement;
  problem: Problem;
  onRetry: () => void;
}

export function FileProblem({ downloadButton, problem, onRetry }: FileProblemProps): ReactElement {
  const { t } = useLingui();
  const notices = {
    unsupported: {
      icon: <FileText />,
      title: t`This kind of file cannot be shown here`,
      description: t`Download it and open it on your device.`,
    },
    locked: {
      icon: <FileLock2 />,
      title: t`This PDF has a password`,
      description: t`Download it, and ask the candidate for the password or for another copy.`,
    },
    broken: {
      icon: <FileWarning />,
      title: t`This file is damaged`,
      description: t`Another program may still open it. If not, ask the candidate to send it again.`,
    },
    unreachable: {
      icon: <WifiOff />,
      title: t`The file could not be loaded`,
      description: t`Check your connection and try again.`,
    },
  };
  return (
    <EmptyState
      tone={problem === 'unsupported' ? 'neutral' : 'warning'}
      {...notices[problem]}
      action={
        <>
          {problem === 'unreachable' && <Button onClick={onRetry}>{t`Try again`}</Button>}
          {downloadButton}
        </>
      }
    />
  );
}
