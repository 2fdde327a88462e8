import { useInstallation } from './use-installation';

interface Recaptcha {
  ready(run: () => void): void;
  execute(siteKey: string, options: { action: string }): Promise<string>;
}

declare const grecaptcha: Recaptcha | undefined;

const patienceMs = 15_000;

function loadRecaptcha(siteKey: string): Promise<Recaptcha> {
  return new Promise((resolve, reject) => {
    const resolveWhenReady = (): void => grecaptcha?.ready(() => resolve(grecaptcha));
    if (typeof grecaptcha !== 'undefined') return resolveWhenReady();
    const script = document.createElement('script');
    script.src = `https://www.google.com/recaptcha/api.js?render=${encodeURIComponent(siteKey)}`;
    script.onload = resolveWhenReady;
    script.onerror = reject;
    document.head.append(script);
  });
}

/** A reCAPTCHA v3 token, or null when Google cannot be reached. */
function tokenFor(siteKey: string, action: string): Promise<string | null> {
  return Promise.race([
    loadRecaptcha(siteKey).then((recaptcha) => recaptcha.execute(siteKey, { action })),
    new Promise<null>((resolve) => setTimeout(() => resolve(null), patienceMs)),
  ]).catch(() => null);
}

/** Gets a token when it is called, or null where reCAPTCHA is not configured. */
export function useRecaptcha(action: string): () => Promise<string | null> {
  const siteKey = useInstallation().data?.recaptchaSiteKey;
  return async () => (siteKey ? tokenFor(siteKey, action) : null);
}
