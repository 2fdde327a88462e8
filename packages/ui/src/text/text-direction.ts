/**
 * The `dir` for something a user typed. `auto` alone goes by the first letter, and so would turn
 * round a Persian sentence that opens with "React". Empty text follows the page.
 */
export function textDirection(text: string | null | undefined): 'rtl' | 'auto' | undefined {
  if (!text) return undefined;
  return /[\u0621-\u064a\u067e-\u06d3]/.test(text) ? 'rtl' : 'auto';
}
