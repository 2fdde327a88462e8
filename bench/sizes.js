// The two sizes of company take turns, so that a machine that slows down slows both alike.
import { withServer } from './servers.js';

/**
 * @typedef {'small' | 'large'} Size
 * @typedef {{ env: NodeJS.ProcessEnv, truth: import('./truth.js').Truth }} Company
 */

/**
 * @template Value
 * @typedef {Record<Size, Value>} BySize
 */

/**
 * @template Value
 * @param {(size: Size) => Value | Promise<Value>} make
 * @returns {Promise<BySize<Value>>}
 */
export async function bySize(make) {
  return { small: await make('small'), large: await make('large') };
}

/**
 * @template Result
 * @param {number} turns
 * @param {(size: Size, turn: number) => Promise<Result>} work
 * @returns {Promise<BySize<Result[]>>}
 */
export async function inTurns(turns, work) {
  /** @type {BySize<Result>[]} */
  const results = [];
  for (let turn = 0; turn < turns; turn++) results.push(await bySize((size) => work(size, turn)));
  return bySize((size) => results.map((result) => result[size]));
}

/**
 * @template Result
 * @param {string[]} args
 * @param {BySize<Company>} companies
 * @param {(servers: BySize<import('./servers.js').Server>) => Promise<Result>} use
 * @returns {Promise<Result>}
 */
export function withBothServers(args, companies, use) {
  return withServer(args, companies.small.env, (small) =>
    withServer(args, companies.large.env, (large) => use({ small, large })),
  );
}
