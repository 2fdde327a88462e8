// Values that no form would send, and the requests that carry them.

const nested = (open, middle, close) => open.repeat(4000) + middle + close.repeat(4000);
const asJson = (values) => values.map((value) => JSON.stringify(value));

// They are all JSON text, since some have no other form.

/** What a database cannot hold, or code cannot print. */
export const unstorableValues = [
  ...asJson(['a\0b', 'a\ud800', { toString: 1 }]),
  nested('[', '', ']'),
  nested('{"a":', '1', '}'),
];

export const extremeValues = [
  ...asJson([2 ** 31 - 1, 2 ** 31, 2 ** 53 - 1, 0, -1, 1.5, 1e308, '9'.repeat(30)]),
  ...asJson(['0000-00-00', '2999-12-31T23:59:59-23:59', '1900-01-01', '9999/12/29']),
  '1e999',
];

export const badValues = [
  ...unstorableValues,
  ...extremeValues,
  ...asJson([null, true, '', ' \u200c\u202e', [], [[]], [null], {}, { length: 9 }]),
  ...asJson([['\0'], { '\0': 1 }, '__proto__', 'constructor', `%_\\'"(*&|!:$1{x}`, '\r\nx: y']),
  ...asJson(['😀'.repeat(120), 'ﷺ'.repeat(250), '<p><a href="', 'x'.repeat(5000)]),
];

/** The path of every value in an input, lists and objects included. */
export function pathsIn(value, path = []) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => {
    const own = [...path, Array.isArray(value) ? Number(key) : key];
    return [own, ...pathsIn(inner, own)];
  });
}

function jsonWith(value, [key, ...rest], json) {
  if (key === undefined) return json;
  const inner = (each, at) =>
    at === key ? jsonWith(each, rest, json) : JSON.stringify(each ?? null);
  if (Array.isArray(value)) return `[${value.map(inner)}]`;
  return `{${Object.entries(value).map(([name, each]) => `"${name}":${inner(each, name)}`)}}`;
}

const textOf = (json) => (json.startsWith('"') ? JSON.parse(json).toWellFormed() : json);

/**
 * An operation's input with `json` at `path`, in the parts that it travels in. A path, a query
 * and a form carry only text. `given` is what the server will make of them.
 */
export function requestWith({ method, path: pattern }, input, path, json, isForm) {
  const [params, texts, members] = [{}, {}, []];
  for (const [name, value] of Object.entries(input)) {
    const own = name === path[0] ? jsonWith(value, path.slice(1), json) : JSON.stringify(value);
    if (own === undefined) continue;
    if (pattern.includes(`{${name}}`)) params[name] = textOf(own);
    else if (!isForm && ['POST', 'PUT'].includes(method)) members.push(`"${name}":${own}`);
    else if (own !== 'null') texts[name] = textOf(own);
  }
  const address = pattern.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(params[name]));
  return { address, params, texts, body: `{${members}}` };
}
