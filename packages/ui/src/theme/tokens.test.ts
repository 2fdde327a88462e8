import { expect, test } from 'vitest';
import { darkColors, lightColors } from './tokens';

function luminance(hex) {
  const [red, green, blue] = hex.match(/\w\w/g).map((pair) => {
    const channel = Number.parseInt(pair, 16) / 255;
    return channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(a, b) {
  const [darker, lighter] = [luminance(a), luminance(b)].sort((x, y) => x - y);
  return (lighter + 0.05) / (darker + 0.05);
}

const tones = ['accent', 'success', 'warning', 'danger', 'info'];
const surfaces = ['canvas', 'surface', 'raised', 'subtle'];
const pairs = (inks, grounds, least) =>
  inks.flatMap((ink) => grounds.map((ground) => [ink, ground, least]));
const required = [
  ...pairs(['text', 'textMuted', 'textFaint'], [...surfaces, 'muted', 'accentSoft'], 4.5),
  ...tones.flatMap((tone) => pairs([`${tone}Text`], [...surfaces, 'muted', `${tone}Soft`], 4.5)),
  ...pairs(['onSolid'], [...tones, 'accentHover', 'dangerHover'], 4.5),
  ...pairs(['onInverse'], ['inverse'], 4.5),
  ...pairs(['focus', 'borderControl'], ['canvas', 'surface', 'raised'], 3),
];

test.each([
  ['light', lightColors],
  ['dark', darkColors],
])('the %s palette has AA contrast', (_, palette) => {
  expect(
    required.filter(([ink, ground, least]) => contrast(palette[ink], palette[ground]) < least),
  ).toEqual([]);
});
