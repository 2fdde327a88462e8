// `npm run dev`: the employer app reloads as it is edited, and everything else is rebuilt.
import { join } from 'node:path';
import { root, run, toolEnvironment } from './lib/run.js';
import { build, install, product } from './lib/set-up.js';

install();
build(product);
const { default: concurrently } = await import('concurrently');

const appPort = Number(process.env.PORT ?? 3000);
const apiPort = appPort + 1;
const packages = join(root, 'packages');
// Into a folder of its own, which leaves `dist` as `npm start` built it.
const serverBuild = '.cache/dev';
const buildServer = [
  'build',
  '--logLevel',
  'warn',
  '--mode',
  'development',
  '--outDir',
  serverBuild,
];
const watch = '--watch --emptyOutDir false';

// Once before anything watches, so that the server has a file to start from.
run('vite', buildServer, { cwd: join(packages, 'server') });

const { result } = concurrently(
  [
    ...['jobboard-widget', 'test-widget', 'jobseeker'].map((name) => ({
      name,
      cwd: join(packages, name),
      command: `vite build --logLevel warn ${watch}`,
      env: {},
    })),
    {
      name: 'build',
      cwd: join(packages, 'server'),
      command: `vite ${buildServer.join(' ')} ${watch}`,
    },
    {
      name: 'server',
      cwd: root,
      command: `node --enable-source-maps --watch-preserve-output --watch packages/server/${serverBuild}/cli.js serve`,
      env: { PORT: `${apiPort}`, PUBLIC_URL: `http://127.0.0.1:${appPort}`, JAZB_ASSETS: packages },
    },
    {
      name: 'app',
      cwd: join(packages, 'admin'),
      command: `vite --host 127.0.0.1 --port ${appPort} --strictPort --clearScreen false`,
      env: { JAZB_URL: `http://127.0.0.1:${apiPort}` },
    },
  ].map((task) => ({ ...task, env: toolEnvironment(task.env) })),
  { killOthersOn: ['failure', 'success'] },
);
await result.catch(() => process.exit(1));
