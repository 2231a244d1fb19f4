import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { appPath } from '../electron/paths.ts';

test('no exported type name means two things', () => {
  const files = globSync('{core,db,files,electron,renderer,phones,bench,scripts,e2e}/**/*.{ts,tsx}', {
    cwd: appPath(),
  });
  const names = files.flatMap((file) =>
    [...readFileSync(appPath(file), 'utf8').matchAll(/^export (?:type|interface|class) (\w+)/gm)].map(
      ([, name]) => name,
    ),
  );
  expect(names.length).toBeGreaterThan(300);
  expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([]);
});
