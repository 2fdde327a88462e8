import { darkColors, lightColors, type Palette, radii } from '../theme/tokens';
import { fromHex, inkOn, mix, parseColour, readableOn } from './colour';
import { fontFamily } from './font';
import { createTheme, scales } from './sheet';

export interface Appearance {
  theme?: 'light' | 'dark' | 'auto';
  /** Any CSS colour. */
  accent?: string;
  /** In pixels. */
  radius?: number;
}

/** The colours that a host may set, each as `--jazb-<name>`. */
const hostColours: Partial<Palette> = {
  accent: 'accent',
  onSolid: 'on-accent',
  surface: 'surface',
  subtle: 'subtle',
  text: 'text',
  textMuted: 'text-muted',
  border: 'border',
};

function overridable(token: string, value: string): string {
  const name = hostColours[token as keyof Palette];
  return name ? `var(--jazb-${name}, ${value})` : value;
}

function themeOf(palette: Palette): string {
  const colors = Object.fromEntries(
    Object.entries(palette).map(([token, value]) => [token, overridable(token, value)]),
  );
  const fonts = { body: `var(--jazb-font, ${fontFamily}, system-ui, Tahoma, sans-serif)` };
  return createTheme({ colors, fonts }).className;
}

const themes = { light: themeOf(lightColors), dark: themeOf(darkColors) };

function paintAccent(root: HTMLElement, palette: Palette, option = ''): void {
  const fromHost = (name: string): string => getComputedStyle(root).getPropertyValue(name).trim();
  const accent = parseColour(fromHost('--jazb-accent') || option);
  if (!accent) return;
  const surface = parseColour(fromHost('--jazb-surface')) ?? fromHex(palette.surface);
  const accentSoft = mix(surface, accent, 0.12);
  const accentText = readableOn(accent, accentSoft);
  const shades = { accent, accentSoft, accentText, onSolid: inkOn(accent) };
  for (const [token, shade] of Object.entries(shades)) {
    root.style.setProperty(`--jz-colors-${token}`, overridable(token, `rgb(${shade})`));
  }
}

/** Themes a widget's root, and follows the device in `auto` until the returned function runs. */
export function applyTheme(root: HTMLElement, { theme, accent, radius }: Appearance): () => void {
  const deviceIsDark = matchMedia('(prefers-color-scheme: dark)');
  const paint = (): void => {
    const isDark = theme === 'dark' || (theme === 'auto' && deviceIsDark.matches);
    root.className = `${scales} ${isDark ? themes.dark : themes.light}`;
    root.style.colorScheme = isDark ? 'dark' : 'light';
    paintAccent(root, isDark ? darkColors : lightColors, accent);
  };
  const corner = Number(radius) >= 0 ? `${radius}px` : radii.md;
  root.style.setProperty('--jz-radii-md', `var(--jazb-radius, ${corner})`);
  // A pill suits a button, but would cut into a panel's content.
  root.style.setProperty('--jz-radii-lg', 'min(var(--jz-radii-md) * 1.5, 24px)');
  paint();
  deviceIsDark.addEventListener('change', paint);
  return () => deviceIsDark.removeEventListener('change', paint);
}
