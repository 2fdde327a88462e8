import { SaxesParser } from 'saxes';

export type SizeOfStyle = (styleId: string | undefined) => number;

const wordsDefault = 11;
const deepestInheritance = 10;

/** The font size of each paragraph style, which is how a name or a heading stands out. */
export function readStyleSizes(xml: string | undefined): SizeOfStyle {
  const defaults: { size?: number; basedOn?: string } = {};
  const styles = new Map<string | undefined, typeof defaults>();
  let style = defaults;
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => {
    if (name === 'w:style') {
      style = {};
      styles.set(attributes['w:styleId'], style);
    } else if (name === 'w:basedOn') {
      style.basedOn = attributes['w:val'];
    } else if (name === 'w:sz' || name === 'w:szCs') {
      style.size = Math.max(style.size ?? 0, Number(attributes['w:val']) / 2 || 0);
    }
  });
  if (xml) parser.write(xml).close();

  return (styleId = 'Normal') => {
    let found = styles.get(styleId);
    for (let depth = 0; found && !found.size && depth < deepestInheritance; depth++) {
      found = styles.get(found.basedOn);
    }
    return found?.size || defaults.size || wordsDefault;
  };
}
