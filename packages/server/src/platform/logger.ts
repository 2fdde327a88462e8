import { type DestinationStream, type Logger, pino } from 'pino';

export type { Logger };

/** Libraries quote the values they choke on, and those may be somebody's details or a secret. */
export function scrub(message: string): string {
  return message
    .replace(/\nparams:.*/s, '')
    .replace(/\S+@\S+/g, '[address]')
    .replace(/[\w-]{32,}/g, '[token]')
    .replace(/\d{7,}/g, '[number]')
    .replace(/[^\0-\x7f]+/g, '[text]');
}

function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  return {
    type: error.constructor.name,
    code: 'code' in error ? error.code : undefined,
    message: scrub(error.message),
    stack: error.stack
      ?.replace(error.message, '')
      .split('\n')
      .slice(1)
      .map((line) => line.trim()),
    cause: error.cause === undefined ? undefined : describeError(error.cause),
  };
}

/** JSON lines. Callers log ids and route patterns, never bodies, headers or URLs. */
export function createLogger(level: string, destination?: DestinationStream): Logger {
  const serializers = { err: describeError, req: () => undefined, res: () => undefined };
  return pino({ level, base: null, serializers }, destination);
}
