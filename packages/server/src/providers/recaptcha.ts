import type { Settings } from '../platform/settings';

// Google's suggested line between people and scripts.
const leastScore = 0.5;

export async function verifyRecaptcha(
  { secret, verifyUrl }: NonNullable<Settings['recaptcha']>,
  token: string,
): Promise<'passed' | 'failed' | 'unreachable'> {
  try {
    const response = await fetch(verifyUrl, {
      method: 'POST',
      body: new URLSearchParams({ secret, response: token }),
      signal: AbortSignal.timeout(5000),
    });
    const { success, score = 1 } = await response.json();
    return success === true && score >= leastScore ? 'passed' : 'failed';
  } catch {
    return 'unreachable';
  }
}
