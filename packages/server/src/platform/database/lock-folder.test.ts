import { mkdirSync, mkdtempSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { lockFolder } from './lock-folder';

const newFolder = () => mkdtempSync(join(inject('scratchFolder'), 'lock-'));

test('a folder in use is refused, and is free again once released', async () => {
  const folder = newFolder();
  const unlock = await lockFolder(folder);
  await expect(lockFolder(folder)).rejects.toThrow('Another Jazb is using');
  await unlock();
  await (await lockFolder(folder))();
});

test('the lock of a killed process is taken over', async () => {
  const folder = newFolder();
  const lastTouch = new Date(Date.now() - 9500);
  mkdirSync(`${folder}.lock`);
  utimesSync(`${folder}.lock`, lastTouch, lastTouch);
  const unlock = await lockFolder(folder);
  await expect(unlock()).resolves.toBeUndefined();
});
