import { type RouteObject, redirect } from 'react-router';
import { pageRoute } from '../../shared';

export const ticketRoutes: RouteObject[] = [
  { path: '/ticket', loader: () => redirect('/ticket/index') },
  pageRoute({
    path: '/ticket/index',
    whenExpired: true,
    load: async () => (await import('./tickets-page')).TicketsPage,
  }),
  pageRoute({
    path: '/ticket/detail',
    whenExpired: true,
    load: async () => (await import('./ticket-page')).TicketPage,
  }),
];
