import { expect, test } from 'vitest';
import { contract } from '.';

test('every operation in this folder is in the contract, and so is served and tested', () => {
  const modules = Object.values(import.meta.glob(['./*.ts', '!./*.test*.ts'], { eager: true }));
  const defined = modules.flatMap((module) =>
    Object.keys(module).filter((name) => module[name].access),
  );
  expect(contract.map(({ name }) => name).sort()).toEqual(defined.sort());
});

test('names and routes are unique, and every path parameter is in the input', () => {
  const routes = contract.map(({ operation }) => `${operation.method} ${operation.path}`);
  expect(new Set(routes).size).toBe(contract.length);
  expect(new Set(contract.map(({ name }) => name)).size).toBe(contract.length);
  for (const { operation } of contract) {
    for (const [, name] of operation.path.matchAll(/\{(\w+)\}/g)) {
      expect(operation.input.shape, operation.path).toHaveProperty(name);
    }
  }
});
