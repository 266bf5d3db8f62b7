import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, globSync, readlinkSync, statSync, writeFileSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { expect, test } from '@playwright/test';
import { PACKAGE_ROOT, rootFlags } from '../../electron/launcher/runtime.ts';
import about from '../../package.json' with { type: 'json' };
import { scratchFolder } from '../support/store.ts';
import { attachTo, DEBUGGING_FLAGS } from './support/attach.ts';
import { playMatch } from './support/play.ts';

/** As a user's shell has it: without the Node that npm's scripts put first. */
const userEnv = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('npm_'))),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
  LANGUAGE: 'en',
  // Squeezing Electron into the deb takes minutes.
  DPKG_DEB_COMPRESSOR_TYPE: 'none',
};
const run = async (command, args, cwd = PACKAGE_ROOT) =>
  (await promisify(execFile)(command, args, { cwd, env: userEnv })).stdout;

async function openWindow(command, folder) {
  const child = spawn(command, ['--data', folder, ...DEBUGGING_FLAGS], { env: userEnv });
  const { page } = await attachTo(child);
  await expect(page.getByRole('button', { name: 'Start a tournament' })).toBeVisible();
  return { page, close: () => child.kill() && once(child, 'exit') };
}

async function expectWholeTournament(command, flags = []) {
  const [folder, elsewhere] = [scratchFolder(), scratchFolder()];
  const shaibu = (...args) => run(command, [...flags, '--data', folder, ...args], elsewhere);
  await shaibu('create', 'Cup', '--teams', 'CAN,RUS,FIN', '--minutes', '1');
  await shaibu('simulate', 'Cup', '--seed', '1');
  const games = JSON.parse(await shaibu('export', 'games', '--format', 'json'));
  expect(games.map(({ stage, decided }) => decided && stage)).toEqual(['group', 'group', 'group', 'final']);
  await shaibu('export', 'standings', '--out', 'standings.pdf');
  expect(await run('pdftotext', ['standings.pdf', '-'], elsewhere)).toContain('Finland');
}

test.describe('the deb, unpacked in a folder of the user’s', () => {
  test.skip(!existsSync('/usr/bin/dpkg-deb'));
  let deb;
  let root;
  let copy;
  let program;

  test.beforeAll(async () => {
    test.setTimeout(600_000);
    const out = scratchFolder();
    await run(process.execPath, ['scripts/package.ts', '--deb', '--out', out]);
    [deb] = globSync(join(out, '*.deb'));
    root = join(scratchFolder(), 'My games');
    await run('dpkg-deb', ['--extract', deb, root]);
    copy = join(root, 'opt/Shaibu');
    program = join(copy, 'shaibu');
  });

  test('has a command, a menu entry with its icon, and a sandbox helper that is root’s', async () => {
    expect(await run('dpkg-deb', ['--field', deb, 'Version'])).toBe(`${about.version}\n`);
    expect(join(root, readlinkSync(join(root, 'usr/bin/shaibu')))).toBe(program);
    const contents = await run('dpkg-deb', ['--contents', deb]);
    expect(contents).toMatch(/^-rwsr-xr-x root\/root .*\/chrome-sandbox$/m);
    expect(contents).toMatch(/^-rw-r--r-- .*\/applications\/shaibu\.desktop$/m);
    expect(contents).toMatch(/^-rw-r--r-- .*\/pixmaps\/shaibu\.png$/m);
  });

  test("is at most 8 MB beside Electron, with this platform's SQLite alone", () => {
    const ours = globSync(join(copy, 'resources/app.asar{,.unpacked/**}')).filter((file) => statSync(file).isFile());
    const bytes = ours.reduce((total, file) => total + statSync(file).size, 0);
    console.log(`Our part of the package: ${(bytes / 1e6).toFixed(2)} MB`);
    expect(bytes).toBeLessThanOrEqual(8_000_000);
    expect(ours.filter((file) => file.endsWith('.node')).map((file) => basename(file))).toEqual([
      `linux-${process.arch}.node`,
    ]);
  });

  test('has its fuses set', async () => {
    const {
      RunAsNode,
      EnableNodeOptionsEnvironmentVariable,
      EnableNodeCliInspectArguments,
      GrantFileProtocolExtraPrivileges,
    } = FuseV1Options;
    const { OnlyLoadAppFromAsar, EnableEmbeddedAsarIntegrityValidation, EnableCookieEncryption } = FuseV1Options;
    const wire = await getCurrentFuseWire(program);
    const state = (fuse) => String.fromCharCode(wire[fuse]);
    expect(
      [
        RunAsNode,
        EnableNodeOptionsEnvironmentVariable,
        EnableNodeCliInspectArguments,
        GrantFileProtocolExtraPrivileges,
      ].map(state),
    ).toEqual([...'0000']);
    expect([OnlyLoadAppFromAsar, EnableEmbeddedAsarIntegrityValidation, EnableCookieEncryption].map(state)).toEqual([
      ...'111',
    ]);
  });

  test('simulates and exports from its command line', async () => {
    await expectWholeTournament(program, rootFlags());
  });

  test('plays a match and simulates in its window', async () => {
    test.slow();
    const folder = scratchFolder();
    const { page, close } = await openWindow(program, folder);
    await page.getByRole('button', { name: 'Start a tournament' }).click();
    await page.getByRole('button', { name: 'Take teams' }).waitFor();
    for (const [index, box] of (await page.getByRole('textbox', { name: 'Who plays' }).all()).entries())
      await box.fill(`Friend ${index}`);
    await page.getByRole('radio', { name: '1', exact: true }).check();
    await page.getByRole('button', { name: 'Take teams' }).click();
    await page.getByRole('region', { name: 'Up next' }).getByRole('button', { name: 'Play', exact: true }).click();
    const score = await playMatch(page);
    await page.getByRole('button', { name: 'Continue' }).click();
    await page.getByRole('button', { name: 'Simulate the rest' }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Simulate' }).click();
    await expect(page.getByRole('listitem', { name: 'Champion' })).toBeVisible({ timeout: 240_000 });
    const [first] = JSON.parse(
      await run(program, [...rootFlags(), '--data', folder, 'export', 'games', '--format', 'json']),
    );
    expect(first).toMatchObject({ homeGoals: score.home, awayGoals: score.away });
    await close();
  });
});

const SOURCES = {
  "npm pack's tarball": async () => {
    const folder = scratchFolder();
    // The bundles are built already, and the other tests are using them.
    await run('npm', ['pack', '--ignore-scripts', '--pack-destination', folder]);
    return globSync(join(folder, '*.tgz'))[0];
  },
  'a git URL': () => `git+${pathToFileURL(PACKAGE_ROOT)}`,
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed from ${name}, shaibu runs its commands and opens the window`, async () => {
    test.slow();
    const project = scratchFolder();
    writeFileSync(join(project, 'package.json'), '{}');
    await run('npm', ['install', '--prefer-offline', '--no-audit', await source()], project);
    console.log(`Installed under Node ${(await run('node', ['--version'])).trim()}`);
    const command = join(project, 'node_modules/.bin/shaibu');
    await expectWholeTournament(command);
    const { close } = await openWindow(command, scratchFolder());
    await close();
  });
}
