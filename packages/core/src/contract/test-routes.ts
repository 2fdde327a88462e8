// Apart from their operations, so that the test widget can call them without loading any schema.
export const testRoutes = {
  getPublicTest: { method: 'GET', path: '/api/v2/public/tests/{testId}' },
  openOwnSitting: { method: 'POST', path: '/api/v2/public/tests/{testId}/sittings' },
  sendTestCode: { method: 'POST', path: '/api/v2/public/tests/{testId}/codes' },
  confirmTestCode: { method: 'POST', path: '/api/v2/public/tests/{testId}/candidates' },
  getSitting: { method: 'GET', path: '/api/v2/public/sittings/{linkId}' },
  startSitting: { method: 'POST', path: '/api/v2/public/sittings/{linkId}/start' },
  saveAnswers: { method: 'PUT', path: '/api/v2/public/sittings/{linkId}/answers' },
  finishSitting: { method: 'POST', path: '/api/v2/public/sittings/{linkId}/finish' },
} as const;
