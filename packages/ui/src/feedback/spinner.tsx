import { LoaderCircle } from 'lucide-react';
import type { ReactElement } from 'react';
import { keyframes, styled } from '../theme/stitches';

const spin = keyframes({ to: { transform: 'rotate(360deg)' } });
const Wheel = styled(LoaderCircle, { animation: `${spin} 800ms linear infinite` });

export interface SpinnerProps {
  size?: number;
  /** Without one, the spinner is decoration beside text that says what is happening. */
  label?: string;
}

export function Spinner({ size = 16, label }: SpinnerProps): ReactElement {
  const name = label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true };
  return <Wheel size={size} {...name} />;
}
