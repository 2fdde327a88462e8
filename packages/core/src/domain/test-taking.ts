// Apart from the catalogue of tests, so that a widget can have these without its words.

export const firstCustomTestId = 101;

/** In characters. */
export const longestWrittenAnswer = 5000;

/** The page that hosts a test. A link's secret and its resume id may follow. */
export function testPagePath(id: number): string {
  return `/${id < firstCustomTestId ? 'personality' : 'custom'}-test/${id}`;
}

/** On that page, a query after this fills in `firstName`, `lastName` and `mobile`. */
export const applicantFragment = '#jazb-applicant?';
