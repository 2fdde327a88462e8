import { createStitches } from '@stitches/core';
import { fontSizes, space } from '../theme/tokens';

/** CSS in Stitches' notation: tokens as `$name`, and nested selectors. */
export interface Rules {
  [propertyOrSelector: string]: string | number | Rules;
}

// Stitches' own types lack `root`, and take the declaration build minutes to check.
interface Stitches {
  css: (rules: Rules) => () => { className: string };
  globalCss: (rules: Rules) => () => void;
  keyframes: (frames: Rules) => () => string;
  createTheme: (scales: Rules) => { className: string };
  getCssText: () => string;
}

// With no root, Stitches collects rules in memory: it never touches the host's document, and
// works where there is none.
const stitches = (createStitches as unknown as (config: object) => Stitches)({
  root: null,
  prefix: 'jz',
  media: { hover: '(hover: hover)', motion: '(prefers-reduced-motion: no-preference)' },
});

export const { createTheme, globalCss, keyframes } = stitches;
export const scales: string = createTheme({ space, fontSizes }).className;

/** Adds rules to the widgets' sheet and names their class. Call it at the top of a module. */
/* @__NO_SIDE_EFFECTS__ */
export function style(rules: Rules): string {
  return stitches.css(rules)().className;
}

let sharedSheet: CSSStyleSheet | undefined;

/** A constructed sheet passes any CSP. Safari before 16.4 has none, and gets a `<style>`. */
export function attachSheet(shadow: ShadowRoot, nonce = ''): void {
  const text = stitches.getCssText();
  if (shadow.adoptedStyleSheets) {
    sharedSheet ??= new CSSStyleSheet();
    sharedSheet.replaceSync(text);
    shadow.adoptedStyleSheets = [sharedSheet];
  } else {
    shadow.append(Object.assign(document.createElement('style'), { nonce, textContent: text }));
  }
}
