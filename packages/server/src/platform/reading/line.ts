/** A stretch of text with room on both sides: a table's cell, or a whole plain line. */
export interface Cell {
  text: string;
  /** In points. */
  size: number;
}

/** What every format is reduced to. Lines and their cells are in reading order. */
export interface Line {
  cells: Cell[];
  page: number;
  /** It begins a column, a footer or the like, so the heading before it does not cover it. */
  startsBlock?: boolean;
}

export function textOf({ cells }: Line): string {
  return cells.map(({ text }) => text).join('\t');
}

/** Without ligatures, stretching, icons, and whatever a database cannot store. */
export function tidy(text: string): string {
  return text
    .replace(/[\ufb00-\ufdff\ufe70-\ufefc]/g, (form) => form.normalize('NFKC'))
    .replace(/(?<=[آ-ی])[¬\u00ad](?=[آ-ی])/g, '\u200c')
    .replace(/[\s\p{Co}]/gu, ' ')
    .replace(/(?!\u200c)[\p{Cc}\p{Cf}\p{Cs}\ufffd-\uffffـ]/gu, '')
    .replace(/[ \u200c]{2,}/g, (blanks) => (blanks.includes(' ') ? ' ' : '\u200c'))
    .replace(/^[ \u200c]|[ \u200c]$/g, '');
}
