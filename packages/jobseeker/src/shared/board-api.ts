// The contract's types without its schemas, which would bring zod into the first page.
import { boardRoutes } from '@jazb/core/contract/board-routes';
import type * as boards from '@jazb/core/contract/boards';
import type * as lookups from '@jazb/core/contract/lookups';
import type { Endpoint } from '@jazb/core/contract/operation';
import { widgetRoutes } from '@jazb/core/contract/widget-routes';

export const boardApi: {
  getHostedBoard: Endpoint<typeof boards.getHostedBoard>;
  getAd: Endpoint<typeof boards.getAd>;
  listPublisherJobs: Endpoint<typeof boards.listPublisherJobs>;
  listProvinces: Endpoint<typeof lookups.listProvinces>;
} = { ...widgetRoutes, ...boardRoutes };
