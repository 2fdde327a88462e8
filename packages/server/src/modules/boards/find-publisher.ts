import { msg } from '@lingui/core/macro';
import { and, eq } from 'drizzle-orm';
import type { Scope } from '../../platform/database/scope';
import { Refusal } from '../../platform/refusal';
import { type Publisher, publishers } from '../publishers/tables';

/** By its slug, or by its id as the address of an ad has it. */
export async function activePublisher({ db }: Scope, name: string): Promise<Publisher | undefined> {
  if (!/^[\w-]+$/.test(name)) return undefined;
  const isNamed = /^\d{1,9}$/.test(name)
    ? eq(publishers.id, Number(name))
    : eq(publishers.slug, name.toLowerCase());
  const [publisher] = await db
    .select()
    .from(publishers)
    .where(and(isNamed, eq(publishers.isActive, true)));
  return publisher;
}

export async function findPublisher(scope: Scope, name: string): Promise<Publisher> {
  const publisher = await activePublisher(scope, name);
  if (!publisher) throw new Refusal(404, msg`This publisher was not found`);
  return publisher;
}
