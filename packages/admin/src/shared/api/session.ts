import type { Session } from '@jazb/core/session';
import { sessions } from '@jazb/ui/app';

export const session: Session = sessions.employer;
