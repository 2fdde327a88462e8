import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { checkEmail, Problem } from '@jazb/core/validation';
import { hashPassword } from '../modules/auth/passwords';
import { addOperator, changeOperator } from '../modules/operators/operator-accounts';
import { openServices } from '../open-services';
import type { Database } from '../platform/database/database';
import { createLogger } from '../platform/logger';
import { newToken } from '../platform/secrets';
import { readSettings, StartupError } from '../platform/settings';

const usage = 'Usage: jazb operator add EMAIL [--name NAME] | reset EMAIL | remove EMAIL';

interface Order {
  action: 'add' | 'reset' | 'remove';
  email: string;
  name: string;
}

function readOrder(args: string[]): Order {
  const options = { name: { type: 'string' } } as const;
  const { positionals, values } = parseArgs({ args, options, strict: false });
  const [action, typed, ...extra] = positionals;
  const isKnown = action === 'add' || action === 'reset' || action === 'remove';
  if (!isKnown || !typed || extra.length > 0) throw new StartupError(usage);
  const email = checkEmail(typed);
  if (email instanceof Problem) throw new StartupError(`"${typed}" is not an email address.`);
  return { action, email, name: String(values.name ?? email.split('@')[0]) };
}

/** What to print. The password is made here, so that it is in no shell's history. */
export async function carryOut(database: Database, args: string[]): Promise<string> {
  const { action, email, name } = readOrder(args);
  const password = newToken().slice(0, 20);
  const passwordHash = await hashPassword(password);
  const removal = { email: null, removedAt: new Date() };
  const isDone = await database.asSystem('accounts', (scope) =>
    action === 'add'
      ? addOperator(scope, { email, name, passwordHash })
      : changeOperator(scope, email, action === 'reset' ? { passwordHash } : removal),
  );
  if (!isDone) {
    throw new StartupError(
      action === 'add'
        ? `${email} is an operator already. For a new password, run: jazb operator reset ${email}`
        : `${email} is not an operator.`,
    );
  }
  return action === 'remove'
    ? `${email} is no longer an operator.`
    : `Log in at /operator as ${email}, and then change this password:\n\n${password}`;
}

export async function operator(args: string[]): Promise<void> {
  readOrder(args);
  const settings = readSettings(process.env);
  const log = createLogger('error');
  const { services, close } = await openServices(
    settings,
    log,
    join(import.meta.dirname, 'migrations'),
  );
  console.log(await carryOut(services.database, args).finally(close));
}
