// Generated from the contract. Every field of every operation meets every bad value in its schema.
// Over HTTP go the riskiest values that a schema lets through, and a seeded pick of the others;
// BAD_INPUT=all sends everything that is let through.
import { contract } from '@jazb/core/contract';
import { errorMap, messagesByField } from '@jazb/core/fields';
import { translators } from '@jazb/core/i18n';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseQuery } from './platform/http/parse-query';
import {
  badValues,
  extremeValues,
  pathsIn,
  requestWith,
  unstorableValues,
} from './testing/bad-values';
import { newOperator, newSeeker } from './testing/factories';
import { linkSamples } from './testing/link-samples';
import { publicSamples } from './testing/public-samples';
import { sampleInput } from './testing/sample-input';
import { logLines, origin, queueIsIdle } from './testing/server';
import { newWorld, sampleAdjustments, sampleFiles } from './testing/world';

const firstLine = logLines.length;
const isThorough = process.env.BAD_INPUT === 'all';
const error = errorMap(translators.en);

/** The server would call what these hold, so it is sent only what it will refuse. */
const namesAnAddress = (path) => path.some((key) => /^(host|port|url|webhook)$/.test(key));
/** So are the operations that would change what every test shares. */
const sharedByAll = ['setMaintenance', 'setSmsPrice', 'updateJobBoard'];

const pick = (cases, count) =>
  fc
    .sample(fc.shuffledSubarray(cases, { minLength: cases.length }), {
      seed: cases.length,
      numRuns: 1,
    })[0]
    .slice(0, count);

async function newCallers() {
  const world = await newWorld();
  const once = (make) => {
    let made = null;
    return () => (made ??= make());
  };
  return { world, seeker: once(newSeeker), operator: once(newOperator) };
}

async function sampleOf({ world, seeker, operator }, { name, operation }) {
  const { caller } = operation.access;
  const client = await { employer: () => world.senior, jobseeker: seeker, operator }[caller]?.();
  const own = { jobseeker: client, operator: { ...world, operator: client } }[caller] ?? world;
  const { input } = await sampleInput(operation.input, world.idOf);
  const adjust = sampleAdjustments[name] ?? publicSamples[name] ?? linkSamples[name];
  return { token: client?.token, input: { ...input, ...(await adjust?.(own, input)) } };
}

const labelOf = ({ path, json }) => `${path.join('.')} = ${json.slice(0, 40)}`;
const triedBy = new Map();

/** A date or a long number is nothing to free text, and a field that operations share is tried once. */
function isRisky(name, accepted) {
  const freeText = accepted.filter(({ json }) => json === '"__proto__"').map(({ path }) => path);
  return ({ path, json }) => {
    if (unstorableValues.includes(json)) return true;
    if (!extremeValues.includes(json) || freeText.includes(path)) return false;
    const label = labelOf({ path: path.slice(-2), json });
    if (!triedBy.has(label)) triedBy.set(label, name);
    return triedBy.get(label) === name;
  };
}

function casesOf({ name, operation }, input) {
  const isForm = name in sampleFiles;
  const cases = pathsIn(input).flatMap((path) =>
    badValues.map((json) => {
      const request = requestWith(operation, input, path, json, isForm);
      const texts = isForm ? request.texts : parseQuery(operation, request.texts);
      const given = { ...texts, ...JSON.parse(request.body), ...request.params };
      const parsed = operation.input.safeParse(given, { error });
      const refused = parsed.success ? null : Object.keys(messagesByField(parsed.error));
      return { ...request, path, json, refused };
    }),
  );
  // An empty or overlong part of a path, and an overlong query, never reach the operation.
  const routed = cases.filter(
    ({ params, texts }) =>
      Object.values(params).every(({ length }) => length > 0 && length < 2000) &&
      (isForm || String(new URLSearchParams(texts)).length < 15_000),
  );
  const accepted = routed.filter(
    ({ refused, path }) => !refused && !namesAnAddress(path) && !sharedByAll.includes(name),
  );
  const refused = routed.filter((each) => each.refused);
  const chosen = isThorough
    ? accepted
    : [...accepted.filter(isRisky(name, accepted)), ...pick(accepted, 1)];
  return { all: cases, sent: [...pick(refused, 1), ...chosen] };
}

async function send({ name, operation: { method } }, token, { address, texts, body }) {
  const headers = { 'accept-language': 'en', authorization: `Bearer ${token}` };
  const request = { method, headers };
  if (name in sampleFiles) {
    request.body = new FormData();
    for (const [key, text] of Object.entries(texts)) request.body.append(key, text);
    for (const [field, file, bytes] of sampleFiles[name]) {
      request.body.append(field, new Blob([bytes]), file);
    }
  } else if (['POST', 'PUT'].includes(method)) {
    Object.assign(request, { body, headers: { ...headers, 'content-type': 'application/json' } });
  }
  const query = request.body ? '' : `?${new URLSearchParams(texts)}`;
  const response = await fetch(origin + address + query, request);
  const text = await response.text();
  return { status: response.status, errors: response.ok ? {} : (JSON.parse(text).errors ?? {}) };
}

async function withNewLink({ world }, { name, operation }, input, each) {
  if (!linkSamples[name] || each.refused) return each;
  const fresh = { ...input, ...(await linkSamples[name](world)) };
  return requestWith(operation, fresh, each.path, each.json, false);
}

/** `isReached` is false when nothing succeeded that might have, as when a record has gone. */
async function feed(callers, entry) {
  const { token, input } = await sampleOf(callers, entry);
  const { all, sent } = casesOf(entry, input);
  const faults = all
    .filter(({ refused }) => refused?.includes(''))
    .map((each) => `${labelOf(each)}: refused under no field`);
  const statuses = [];
  for (const each of sent) {
    const request = await withNewLink(callers, entry, input, each);
    const logged = logLines.length;
    const { status, errors } = await send(entry, token, request);
    statuses.push(status);
    const isNamed = each.refused ? each.refused[0] in errors : Object.keys(errors).length > 0;
    if (status >= 500 || ((each.refused || [400, 422].includes(status)) && !isNamed)) {
      const cause = logLines.slice(logged).find((line) => line.includes('request failed'));
      faults.push(`${labelOf(each)}: ${status} ${cause?.slice(0, 900) ?? ''}`);
    }
  }
  const isAboutIds = ({ path }) => path.some((key) => /^ids?$|Ids?$|^cursor$/.test(key));
  const isReached =
    statuses.includes(200) || sent.every((each) => each.refused || isAboutIds(each));
  return { faults, isReached: isReached && !statuses.includes(401) };
}

// A company is slow to make, so one serves until an operation finds it spoilt by an earlier one.
let callers = await newCallers();

test.each(contract.filter(({ operation }) => Object.keys(operation.input.shape).length > 0))(
  '$name answers bad input with a refusal that names the field',
  async (entry) => {
    const { caller } = entry.operation.access;
    const mustReach =
      !['anyone', 'widget'].includes(caller) || entry.name in { ...publicSamples, ...linkSamples };
    let outcome = await feed(callers, entry).catch(() => null);
    if (!outcome || (mustReach && !outcome.isReached && outcome.faults.length === 0)) {
      callers = await newCallers();
      outcome = await feed(callers, entry);
    }
    expect(outcome.faults).toEqual([]);
  },
  300_000,
);

test.each(contract.filter(({ name }) => name in linkSamples))(
  '$name lets a sound sample past its link',
  async (entry) => {
    const { input } = await sampleOf(await newCallers(), entry);
    const request = requestWith(entry.operation, input, [], null, false);
    expect(await send(entry, undefined, request)).toEqual({ status: 200, errors: {} });
  },
);

test('pages answer any address without a server error', async () => {
  const patterns = [
    ...['/job/*', '/job?q=*&cityId=*', '/nano/*/job-ad/*/*/*', '/job-ad/*/1', '/job-ad/1/*'],
    `/jobOpportunity?company=${callers.world.senior.slug}&job=*&lang=*&theme=*&accent=*`,
    ...['/jobOpportunity?company=*', '/feeds/companies/*.xml', '/feeds/publishers/*.json'],
    ...['/pt/*/*/1?lang=*', '/personality-test/1?company=*', '/payment-return/*', '/embed/*', '/*'],
  ];
  const parts = [
    '%00',
    'a%00b',
    '%ff',
    '%ed%a0%80',
    '%',
    '%0d%0a',
    '2147483648',
    '9'.repeat(400),
    '1e3',
    '-1',
  ];
  const faults = [];
  for (const address of patterns.flatMap((each) =>
    parts.map((part) => each.replaceAll('*', part)),
  )) {
    const response = await fetch(origin + address, { redirect: 'manual' });
    await response.arrayBuffer();
    if (response.status >= 500) faults.push(address);
  }
  expect(faults).toEqual([]);
});

test('what was accepted breaks no queued task either', async () => {
  await queueIsIdle();
  expect(logLines.slice(firstLine).filter((line) => line.includes('task failed'))).toEqual([]);
});
