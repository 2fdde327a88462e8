// The contract's types without its schemas, which would bring zod into the bundle.
import type { Endpoint } from '@jazb/core/contract/operation';
import type * as tests from '@jazb/core/contract/public-tests';
import { testRoutes } from '@jazb/core/contract/test-routes';

export const api: { [Name in keyof typeof testRoutes]: Endpoint<(typeof tests)[Name]> } =
  testRoutes;

export type { SittingKey } from '@jazb/core/contract/public-tests';
export type {
  Figure,
  PracticeItem,
  SittingView,
  TestAnswer,
  TestIntroduction,
  TestItem,
} from '@jazb/core/contract/sitting-shapes';
