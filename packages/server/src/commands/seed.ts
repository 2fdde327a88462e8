import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { seedCrowd } from '../demo/crowd/seed-crowd';
import { prepareDemo } from '../demo/prepare-demo';
import { openServices } from '../open-services';
import { createLogger } from '../platform/logger';
import { readSettings, StartupError } from '../platform/settings';

const mostResumes = 1_000_000;

function readCount(args: string[]): number {
  const options = { resumes: { type: 'string' } } as const;
  const { positionals, values } = parseArgs({ args, options, strict: false });
  const count = /^\d+$/.test(String(values.resumes)) ? Number(values.resumes) : 0;
  if (count < 1 || count > mostResumes || positionals.length > 0) {
    throw new StartupError(`Usage: jazb seed --resumes N, where N is from 1 to ${mostResumes}`);
  }
  return count;
}

export async function seed(args: string[]): Promise<void> {
  const count = readCount(args);
  const settings = readSettings(process.env);
  if (settings.mode === 'production') {
    throw new StartupError('Only the demo company is seeded, and production has none.');
  }
  const migrations = join(import.meta.dirname, 'migrations');
  const { services, close } = await openServices(settings, createLogger('error'), migrations);
  try {
    await prepareDemo(services);
    await seedCrowd(services, count);
  } finally {
    await close();
  }
  console.log(`Added ${count} made-up resumes to the demo company.`);
}
