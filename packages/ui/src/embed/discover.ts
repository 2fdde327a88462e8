import { parseAmount } from '@jazb/core';

/** A placeholder's `data-*` attributes in camel case, with the script's `host` and `nonce`. */
export type EmbedAttributes = Record<string, string | undefined>;

/** The attributes as `mount` takes them. `numeric` and `flags` name those that are not text. */
export function optionsOf<Options>(
  attributes: EmbedAttributes,
  numeric: string[],
  flags: string[] = [],
): Options {
  const entries = Object.entries(attributes).map(([name, text = '']) => {
    if (flags.includes(name)) return [name, !/^(false|0)$/i.test(text)];
    if (!text.trim()) return [name, undefined];
    // A mistyped id becomes NaN and is reported, rather than quietly ignored.
    if (numeric.includes(name)) return [name, parseAmount(text.replace(/px$/, '')) ?? Number.NaN];
    return [name, text.trim()];
  });
  return Object.fromEntries(entries);
}

// Shared by every copy of a script, so that a second copy leaves the first one's widgets alone.
const taken = Symbol.for('jazb.mounted');

function placeBeside(script: HTMLScriptElement, marker: string, host?: string): void {
  const placeholder = document.createElement('div');
  Object.assign(placeholder.dataset, host && { host }, script.dataset);
  placeholder.setAttribute(marker, '');
  const place = (): void => {
    if (document.body.contains(script)) script.after(placeholder);
    else document.body.append(placeholder);
  };
  // A script in the head waits, so that its widget comes after the page's own content.
  if (document.body?.contains(script) || document.readyState !== 'loading') place();
  else document.addEventListener('DOMContentLoaded', place);
}

/**
 * Starts an embed script. It mounts a widget beside the script's tag if that names a company, a
 * publisher or a test, and in every `[data-jazb-<name>]` element, whenever one appears. Call it
 * while the script first runs.
 */
export function discover(
  name: string,
  mount: (element: HTMLElement, attributes: EmbedAttributes) => () => void,
): void {
  const marker = `data-jazb-${name}`;
  const script = document.currentScript as HTMLScriptElement | null;
  // A copy that a plugin has merged or cached is served by the site, and says nothing of Jazb.
  const [, host] = new RegExp(`^(https?://[^/]+)/embed/${name}[.-]`).exec(script?.src ?? '') ?? [];
  const mounted = new Map<HTMLElement, () => void>();

  const scan = (): void => {
    for (const [element, unmount] of mounted) {
      if (element.isConnected) continue;
      mounted.delete(element);
      Reflect.deleteProperty(element, taken);
      unmount();
    }
    for (const element of document.querySelectorAll<HTMLElement>(`[${marker}]`)) {
      if (taken in element) continue;
      Reflect.set(element, taken, true);
      mounted.set(element, mount(element, { host, nonce: script?.nonce, ...element.dataset }));
    }
  };

  if (script?.matches('[data-company],[data-publisher],[data-test]'))
    placeBeside(script, marker, host);
  new MutationObserver(scan).observe(document, { childList: true, subtree: true });
  scan();
}
