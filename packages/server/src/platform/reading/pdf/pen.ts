import { OPS } from 'unpdf/pdfjs';

export type Matrix = [number, number, number, number, number, number];

const identity: Matrix = [1, 0, 0, 1, 0, 0];

/** `inner` is applied first. */
export function multiply([a, b, c, d, e, f]: Matrix, inner: Matrix): Matrix {
  const [g, h, i, j, k, l] = inner;
  return [
    a * g + c * h,
    b * g + d * h,
    a * i + c * j,
    b * i + d * j,
    a * k + c * l + e,
    b * k + d * l + f,
  ];
}

/** The part of a PDF's graphics state that says where the next glyph goes. */
export interface PenState {
  page: Matrix;
  line: Matrix;
  /** How far along the line the pen has come. */
  advance: number;
  font: string;
  fontSize: number;
  characterSpacing: number;
  wordSpacing: number;
  stretch: number;
  leading: number;
}

export interface Pen {
  state: PenState;
  follow(operator: number, args: unknown[] | null): void;
}

export function createPen(page: Matrix): Pen {
  const initial: PenState = {
    page,
    line: identity,
    advance: 0,
    font: '',
    fontSize: 1,
    characterSpacing: 0,
    wordSpacing: 0,
    stretch: 1,
    leading: 0,
  };
  const state = { ...initial };
  const saved: PenState[] = [];
  const set = (changes: Partial<PenState> | undefined): unknown => Object.assign(state, changes);
  const save = (): unknown => saved.push({ ...state });
  const restore = (): unknown => set(saved.pop());
  const transform = (matrix: Matrix | null): unknown =>
    set({ page: multiply(state.page, matrix ?? identity) });
  const move = (x: number, y: number): unknown =>
    set({ line: multiply(state.line, [1, 0, 0, 1, x, y]), advance: 0 });
  const setFont = (font: string, fontSize: number): unknown => set({ font, fontSize });

  const effects: Record<number, (...args: never[]) => unknown> = {
    [OPS.save]: save,
    [OPS.restore]: restore,
    [OPS.transform]: (...matrix: Matrix) => transform(matrix),
    [OPS.paintFormXObjectBegin]: (matrix: Matrix | null) => [save(), transform(matrix)],
    [OPS.paintFormXObjectEnd]: restore,
    [OPS.beginAnnotation]: (_id: string, _box: unknown, placement: Matrix, matrix: Matrix) =>
      set({ ...initial, page: multiply(multiply(page, placement), matrix) }),
    [OPS.beginText]: () => set({ line: identity, advance: 0 }),
    [OPS.setTextMatrix]: (line: Matrix) => set({ line, advance: 0 }),
    [OPS.moveText]: move,
    [OPS.setLeadingMoveText]: (x: number, y: number) => [set({ leading: -y }), move(x, y)],
    [OPS.nextLine]: () => move(0, -state.leading),
    [OPS.setLeading]: (leading: number) => set({ leading }),
    [OPS.setCharSpacing]: (characterSpacing: number) => set({ characterSpacing }),
    [OPS.setWordSpacing]: (wordSpacing: number) => set({ wordSpacing }),
    [OPS.setHScale]: (percent: number) => set({ stretch: percent / 100 }),
    [OPS.setFont]: setFont,
    [OPS.setGState]: (entries: [string, [string, number]][]) => {
      for (const [key, value] of entries) if (key === 'Font') setFont(...value);
    },
  };
  return { state, follow: (operator, args) => effects[operator]?.(...((args ?? []) as never[])) };
}
