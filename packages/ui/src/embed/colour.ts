export type Rgb = number[];

export const white: Rgb = [255, 255, 255];
export const black: Rgb = [0, 0, 0];
const readableContrast = 4.6;

export function fromHex(hex: string): Rgb {
  return [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
}

/** Reads any colour that the browser knows. */
export function parseColour(text: string): Rgb | null {
  const context = CSS.supports('color', text) && document.createElement('canvas').getContext('2d');
  if (!context) return null;
  context.fillStyle = text;
  // Privacy modes scramble pixels, so one is read only for notations that have no hex form.
  if (context.fillStyle[0] === '#') return fromHex(context.fillStyle);
  context.fillRect(0, 0, 1, 1);
  return [...context.getImageData(0, 0, 1, 1).data].slice(0, 3);
}

export function mix(from: Rgb, to: Rgb, share: number): Rgb {
  return from.map((channel, index) => Math.round(channel + ((to[index] ?? 0) - channel) * share));
}

function luminance(colour: Rgb): number {
  const [red = 0, green = 0, blue = 0] = colour.map((channel) =>
    channel <= 10 ? channel / 3294.6 : ((channel / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** As WCAG defines it: from 1 to 21. */
function contrast(first: Rgb, second: Rgb): number {
  const ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

export function inkOn(background: Rgb): Rgb {
  return contrast(white, background) >= 4.5 ? white : black;
}

/** The nearest shade of a colour that can be read as text on the background. */
export function readableOn(colour: Rgb, background: Rgb): Rgb {
  const ink = inkOn(background);
  for (let share = 0; share < 1; share += 0.05) {
    const shade = mix(colour, ink, share);
    if (contrast(shade, background) >= readableContrast) return shade;
  }
  return ink;
}
