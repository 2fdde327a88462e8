import { Ltr, styled } from '@jazb/ui';

/** An error in the server's own technical words, to search the log for. */
export const Fault = styled(Ltr, { color: '$textMuted', fontFamily: '$mono', fontSize: '$xs' });
