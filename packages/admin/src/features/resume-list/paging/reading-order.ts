/**
 * A reader's order with the list's new ids in it. Each goes where the list has it or, if the reader
 * has passed that place, to the end. Without new ids it is the same array.
 */
export function withNewcomers(order: number[], listed: number[], openId: number): number[] {
  const places = new Map(order.map((id, place) => [id, place]));
  if (listed.every((id) => places.has(id))) return order;

  const openPlace = places.get(openId) ?? -1;
  const goBefore = new Map<number, number[]>();
  const passed: number[] = [];
  let run: number[] = [];
  for (const id of listed) {
    const place = places.get(id);
    if (place === undefined) {
      run.push(id);
      continue;
    }
    if (place > openPlace) goBefore.set(id, run);
    else passed.push(...run);
    run = [];
  }
  return [...order.flatMap((id) => [...(goBefore.get(id) ?? []), id]), ...run, ...passed];
}
