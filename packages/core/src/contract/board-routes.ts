// Apart from their operations, so that a board's first page can call them without loading any schema.
export const boardRoutes = {
  getHostedBoard: { method: 'GET', path: '/api/v2/public/publishers/{slug}' },
  getAd: { method: 'GET', path: '/api/v2/public/publishers/{slug}/jobs/{id}' },
} as const;
