import { directionOf, type Locale } from '@jazb/core/i18n';
import { lineHeights } from '../theme/tokens';
import { addFont } from './font';
import { attachSheet, globalCss } from './sheet';
import { type Appearance, applyTheme } from './theme';

export interface ShadowOptions extends Appearance {
  /** Jazb's origin, which serves the font. */
  host?: string;
  locale: Locale;
  /** Lets the fallback `<style>` through a CSP. */
  nonce?: string;
}

export interface Shadow {
  /** The element to render into. */
  root: HTMLElement;
  remove: () => void;
}

const addBaseRules = globalCss({
  // From inside a shadow root, `!important` beats even the host page's `!important`.
  ':host': {
    all: 'initial !important',
    display: 'block !important',
    visibility: 'inherit !important',
  },
  ':host::before, :host::after, [hidden]': { display: 'none !important' },
  ':host > div': {
    color: '$text',
    font: `15px/${lineHeights.normal} $fonts$body`,
    overflowWrap: 'anywhere',
    textSizeAdjust: '100%',
    WebkitTapHighlightColor: 'transparent',
  },
  '*': { boxSizing: 'border-box', minWidth: 0, margin: 0, scrollMargin: '96px' },
  'button, input, select, textarea': { font: 'inherit', color: 'inherit' },
  'fieldset, legend': { border: 0, padding: 0 },
  ':focus-visible': { outline: '2px solid $accentText', outlineOffset: 2 },
  '[tabindex="-1"]': { outline: 0 },
  svg: { flex: 'none' },
});

/** The host sees no input behind a shadow root, so its shortcuts would steal typed letters. */
function keepTyping(event: KeyboardEvent): void {
  if (event.key?.length === 1 && !event.ctrlKey && !event.metaKey) event.stopPropagation();
}

/** Adds one child to the element: a themed shadow root that the page's CSS cannot reach. */
export function mountShadow(element: Element, options: ShadowOptions): Shadow {
  const shell = document.createElement('jazb-widget');
  const shadow = shell.attachShadow({ mode: 'open' });
  const root = document.createElement('div');
  root.lang = options.locale;
  root.dir = directionOf(options.locale);
  for (const type of ['keydown', 'keypress', 'keyup'] as const) {
    root.addEventListener(type, keepTyping);
  }
  addBaseRules();
  attachSheet(shadow, options.nonce);
  shadow.append(root);
  element.append(shell);
  if (options.host) addFont(options.host);
  const stopTheme = applyTheme(root, options);
  return {
    root,
    remove: () => {
      stopTheme();
      shell.remove();
    },
  };
}
