// Any words in braces count, so that a guess such as {نام} is caught before a candidate reads it.
const variable = /\{([^{}\n]+)\}/g;

/** Fills in one pass, so that a value which looks like a variable stays text. */
export function fillPattern(pattern: string, values: Record<string, string>): string {
  return pattern.replace(variable, (whole, name: string) =>
    Object.keys(values).includes(name) ? `${values[name]}` : whole,
  );
}

export function variablesIn(pattern: string): string[] {
  return [...pattern.matchAll(variable)].map(([, name = '']) => name);
}

/** What is left of a variable that was half deleted, or typed with double braces. */
export function hasStrayBrace(pattern: string): boolean {
  return /[{}]/.test(pattern.replace(variable, ''));
}
