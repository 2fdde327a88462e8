import { withPrerequisites } from '@jazb/core/access';
import type { OutputOf, ParsedInputOf } from '@jazb/core/contract';
import type * as api from '@jazb/core/contract/api-keys';
import { msg } from '@lingui/core/macro';
import { one } from '../../platform/database/queries';
import { can, type MemberScope } from '../../platform/http/caller';
import { conflict, forbidden } from '../../platform/refusal';
import { digest, newToken } from '../../platform/secrets';
import { audit } from '../audit-log/audit';
import { sessions } from '../auth/tables';
import { keyPrefix } from './key-session';
import { apiKeys } from './tables';

const maxKeys = 50;

export async function createApiKey(
  scope: MemberScope,
  { name, rights: chosen }: ParsedInputOf<typeof api.createApiKey>,
): Promise<OutputOf<typeof api.createApiKey>> {
  const { db, member } = scope;
  const rights = withPrerequisites(chosen);
  if (!rights.every((right) => can(member, right))) {
    throw forbidden(msg`You cannot give a right that you lack.`);
  }
  if ((await db.$count(apiKeys)) >= maxKeys)
    throw conflict(msg`A company may have at most 50 keys`);

  const key = keyPrefix + newToken();
  const session = await one(
    db.insert(sessions).values({ userId: member.id, isApiKey: true }).returning(),
  );
  const values = {
    name,
    rights,
    sessionId: session.id,
    digest: digest(key),
    ending: key.slice(-4),
  };
  const { id } = await one(db.insert(apiKeys).values(values).returning());
  await audit(scope, 'apiKeyMade', { name, rights });
  return { id, key };
}
