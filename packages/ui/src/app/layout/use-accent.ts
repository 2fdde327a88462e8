import { useStore } from '@nanostores/react';
import { useLayoutEffect } from 'react';
import { black, fromHex, mix, readableOn, white } from '../../embed/colour';
import { darkColors, lightColors } from '../../theme/tokens';
import { $shownTheme } from '../preferences';

/** Paints the whole page, dialogs and widgets included, in shades of a `#rrggbb` that stay readable. */
export function useAccent(hex: string | undefined): void {
  const isDark = useStore($shownTheme) === 'dark';
  useLayoutEffect(() => {
    if (!hex || hex === lightColors.accent) return;
    const surface = fromHex((isDark ? darkColors : lightColors).surface);
    const accent = readableOn(fromHex(hex), white);
    const soft = mix(surface, accent, isDark ? 0.2 : 0.1);
    const text = readableOn(accent, mix(soft, isDark ? white : black, 0.08));
    const variables = Object.entries({
      '--jazb-accent': accent,
      '--colors-accent': accent,
      '--colors-accentHover': mix(accent, black, 0.15),
      '--colors-accentSoft': soft,
      '--colors-accentBorder': mix(surface, accent, 0.45),
      '--colors-accentText': text,
      '--colors-focus': text,
    });
    const { style } = document.documentElement;
    for (const [name, colour] of variables) style.setProperty(name, `rgb(${colour})`);
    return () => {
      for (const [name] of variables) style.removeProperty(name);
    };
  }, [hex, isDark]);
}
