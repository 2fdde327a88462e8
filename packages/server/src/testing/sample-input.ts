// Builds a valid input for any operation, from nothing but its schema.
import { infoOf } from '@jazb/core/fields';

/** Returns the input, and every place in it that holds the id of one of the company's records. */
export async function sampleInput(schema, idOf) {
  const slots = [];
  function sample(each, path) {
    const info = infoOf(each);
    if (info?.record) slots.push({ path, record: info.record });
    if (info) return info.example;

    const { def } = each._zod;
    if (def.innerType) return sample(def.innerType, path);
    if (def.type === 'array') return [sample(def.element, [...path, 0])];
    if (def.type === 'enum') return Object.values(def.entries)[0];
    if (def.type === 'boolean') return false;
    if (def.type === 'unknown') return null;
    if (def.type !== 'object') throw new Error(`No sample for ${path.join('.')} (${def.type}).`);
    return Object.fromEntries(
      Object.entries(def.shape).map(([key, field]) => [key, sample(field, [...path, key])]),
    );
  }
  let input = sample(schema, []);
  for (const { path, record } of slots) input = withValueAt(input, path, await idOf(record));
  return { input, slots };
}

export function withValueAt(value, [key, ...rest], replacement) {
  if (key === undefined) return replacement;
  const copy = structuredClone(value) ?? (typeof key === 'number' ? [] : {});
  copy[key] = withValueAt(copy[key], rest, replacement);
  return copy;
}

/** The paths of fields that are named like an id but do not say what they identify. */
export function untaggedIds(schema, path = []) {
  const info = infoOf(schema);
  const { def } = schema._zod;
  if (!info && (def.innerType || def.element))
    return untaggedIds(def.innerType ?? def.element, path);
  if (!info && def.shape) {
    return Object.entries(def.shape).flatMap(([key, field]) => untaggedIds(field, [...path, key]));
  }
  const isNamedLikeId = /^ids?$|Ids?$/.test(path.at(-1));
  return isNamedLikeId && !info?.record && !info?.isSharedId ? [path.join('.')] : [];
}
