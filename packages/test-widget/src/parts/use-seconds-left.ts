import { useEffect, useState } from 'preact/hooks';

/** Counts down to a moment of `performance.now()`, which setting the phone's clock does not move. */
export function useSecondsLeft(endsAt: number): number {
  const read = (): number => Math.max(0, Math.ceil((endsAt - performance.now()) / 1000));
  const [, show] = useState(read);
  useEffect(() => {
    show(read());
    const timer = setInterval(() => show(read()), 250);
    return () => clearInterval(timer);
  }, [endsAt]);
  return read();
}

/** `4:05` */
export function clockText(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
