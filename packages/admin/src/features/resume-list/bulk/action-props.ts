import type { Report } from './use-bulk-report';
import type { Target } from './use-selection';

export interface ActionProps {
  target: Target;
  /** The candidate's name for one resume, and otherwise the count in words. */
  subject: string;
  report: Report;
  onClose: () => void;
}

/** The dialogs show their own failures. */
export const quiet = { quiet: true } as const;
