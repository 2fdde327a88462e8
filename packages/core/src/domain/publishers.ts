/** The job boards that Jazb hosts itself. Each is a publisher, whose name and look can be changed. */
export const hostedBoards = [
  { publisherId: 1, slug: 'jazb', path: '/job' },
  { publisherId: 2, slug: 'shahrak-isfahan', path: '/shahrak-isfahan' },
  { publisherId: 3, slug: 'eccim', path: '/eccim' },
  { publisherId: 4, slug: 'nano', path: '/nano' },
] as const;
export type HostedBoard = (typeof hostedBoards)[number];

export const ownBoard: HostedBoard = hostedBoards[0];

export type PublicationStatus = 'waiting' | 'approved' | 'rejected' | 'cancelled';
