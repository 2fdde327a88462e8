export interface Span {
  from: number;
  to: number;
}

export interface Laned {
  lane: number;
  /** How many lanes share the width with it. */
  lanes: number;
}

/** Puts overlapping spans side by side. They come in the order that they start. */
export function inLanes<Item extends Span>(items: Item[]): (Item & Laned)[] {
  const placed: (Item & Laned)[] = [];
  let group: (Item & Laned)[] = [];
  let laneEnds: number[] = [];
  for (const item of items) {
    if (laneEnds.every((end) => end <= item.from)) [group, laneEnds] = [[], []];
    const free = laneEnds.findIndex((end) => end <= item.from);
    const laned = { ...item, lane: free < 0 ? laneEnds.length : free, lanes: 0 };
    laneEnds[laned.lane] = item.to;
    group.push(laned);
    placed.push(laned);
    for (const member of group) member.lanes = laneEnds.length;
  }
  return placed;
}
