const variable = /\{(\w+)\}/g;

/** Fills in one pass, so that a value which looks like a variable stays text. */
export function fillPattern(pattern: string, values: Record<string, string>): string {
  return pattern.replace(variable, (whole, name: string) =>
    Object.keys(values).includes(name) ? `${values[name]}` : whole,
  );
}

export function variablesIn(pattern: string): string[] {
  return [...pattern.matchAll(variable)].map(([, name = '']) => name);
}
