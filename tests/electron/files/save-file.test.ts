import { spawnSync } from 'node:child_process';
import { lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { saveFile } from '../../../electron/files/save-file.ts';
import { scratchFolder } from '../../support/store.ts';

function oldExport() {
  const folder = scratchFolder();
  const file = join(folder, 'scorers.csv');
  writeFileSync(file, 'last week');
  return { folder, file };
}

test('a new export takes the place of the old one and leaves nothing beside it', async () => {
  const { folder, file } = oldExport();
  await saveFile(file, 'tonight');
  expect(readFileSync(file, 'utf8')).toBe('tonight');
  expect(readdirSync(folder)).toEqual(['scorers.csv']);
});

test.skipIf(process.platform === 'win32')('an export to a link updates the file behind it', async () => {
  const { folder, file } = oldExport();
  symlinkSync(file, join(folder, 'link.csv'));
  await saveFile(join(folder, 'link.csv'), 'tonight');
  expect(readFileSync(file, 'utf8')).toBe('tonight');
  expect(lstatSync(join(folder, 'link.csv')).isSymbolicLink()).toBe(true);
});

test.skipIf(process.platform === 'win32')('a write that stops halfway leaves the old export, and says why', () => {
  const { folder, file } = oldExport();
  const script = `
    const { saveFile } = await import(process.argv[1]);
    await saveFile(process.argv[2], 'goal'.repeat(100_000)).catch((error) => console.log(error.message));`;
  const source = join(import.meta.dirname, '../../../electron/files/save-file.ts');
  const limited = ['-c', 'ulimit -f 8 && exec "$@"', 'sh', process.execPath, '-e', script, source, file];
  expect(spawnSync('sh', limited, { encoding: 'utf8' }).stdout).toContain(`${file} was not saved: it is larger`);
  expect(readFileSync(file, 'utf8')).toBe('last week');
  expect(readdirSync(folder)).toEqual(['scorers.csv']);
});

test('a missing folder, a file for a folder and a folder for a file are each named as the cause', async () => {
  const { folder, file } = oldExport();
  await expect(saveFile(join(folder, 'gone', 'a.csv'), '')).rejects.toThrow('its folder does not exist');
  await expect(saveFile(join(file, 'a.csv'), '')).rejects.toThrow('its folder does not exist');
  await expect(saveFile(folder, '')).rejects.toThrow('that is the name of a folder');
});
