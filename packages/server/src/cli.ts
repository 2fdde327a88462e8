#!/usr/bin/env node
import { StartupError } from './platform/settings';

const usage = `Usage: jazb <command>

  serve                Run the API, the apps, the embed scripts and the queue's workers
  work                 Run only the workers, beside servers that have WORKERS=off
  parse-resume FILE…   Print what is read from each PDF or DOCX, as a line of JSON
  seed --resumes N     Add that many made-up resumes to the demo company
  backup FILE          Write one archive of the data and the files
  restore FILE         Load such an archive into a new database
  operator add EMAIL   Add an operator and print their password; also \`reset\` and \`remove\`

Settings are environment variables: see docs/running.md.`;

// Loaded on demand, so that a small command does not wait for the whole server.
const commands: Record<string, (args: string[]) => Promise<void>> = {
  serve: async () => (await import('./commands/serve')).serve(),
  work: async () => (await import('./commands/serve')).work(),
  'parse-resume': async (files) => (await import('./commands/parse-resume')).parseResume(files),
  seed: async (args) => (await import('./commands/seed')).seed(args),
  backup: async (args) => (await import('./commands/backup')).backup(args),
  restore: async (args) => (await import('./commands/restore')).restore(args),
  operator: async (args) => (await import('./commands/operator')).operator(args),
};
const [name = 'help', ...args] = process.argv.slice(2);
const command = Object.hasOwn(commands, name) ? commands[name] : undefined;

if (command) {
  await command(args).catch((error: unknown) => {
    console.error(error instanceof StartupError ? error.message : error);
    process.exit(1);
  });
} else if (['help', '--help', '-h'].includes(name)) {
  console.log(usage);
} else {
  console.error(`There is no command "${name}".\n\n${usage}`);
  process.exitCode = 2;
}
