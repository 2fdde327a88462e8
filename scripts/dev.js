// `npm run dev`: the app reloads as it is edited, and the widget and the server are rebuilt.
import { join } from 'node:path';
import { root, toolEnvironment } from './lib/run.js';
import { build, install } from './lib/set-up.js';

install();
build();
const { default: concurrently } = await import('concurrently');

const appPort = Number(process.env.PORT ?? 3000);
const apiPort = appPort + 1;
const packages = join(root, 'packages');
// Into a folder of its own, which leaves `dist` as `npm start` built it.
const serverBuild = '.cache/dev';
const watch = 'vite build --watch --logLevel warn --emptyOutDir false';

const { result } = concurrently(
  [
    { name: 'widget', cwd: join(packages, 'jobboard-widget'), command: watch },
    {
      name: 'build',
      cwd: join(packages, 'server'),
      command: `${watch} --mode development --outDir ${serverBuild}`,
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
