import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../electron/launcher/runtime.ts';
import about from '../package.json' with { type: 'json' };

const LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'libxss1', 'libxtst6'];

const MENU_ENTRY = `[Desktop Entry]
Type=Application
Name=${about.productName}
Comment=${about.description}
Exec=shaibu
Icon=shaibu
StartupWMClass=${about.name}
Categories=Game;SportsGame;
`;

/**
 * Packs the unpacked Linux build for Debian and Ubuntu. It uses their own tool, because
 * electron-builder's demands a homepage and has to be downloaded.
 */
export function buildDeb(unpacked: string, out: string): void {
  const architecture = execFileSync('dpkg', ['--print-architecture'], { encoding: 'utf8' }).trim();
  const staging = join(out, 'deb-unpacked');
  const at = (path: string): string => join(staging, path);
  rmSync(staging, { recursive: true, force: true });
  for (const folder of ['DEBIAN', 'usr/bin', 'usr/share/applications']) mkdirSync(at(folder), { recursive: true });
  cpSync(unpacked, at('opt/Shaibu'), { recursive: true, verbatimSymlinks: true });
  // Chromium's sandbox needs this where the system forbids user namespaces, as Ubuntu does.
  chmodSync(at('opt/Shaibu/chrome-sandbox'), 0o4755);
  symlinkSync('/opt/Shaibu/shaibu', at('usr/bin/shaibu'));
  cpSync(join(PACKAGE_ROOT, 'out/icon.png'), at('usr/share/pixmaps/shaibu.png'));
  cpSync(join(PACKAGE_ROOT, 'LICENSE'), at('usr/share/doc/shaibu/copyright'));
  writeFileSync(at('usr/share/applications/shaibu.desktop'), MENU_ENTRY);
  writeFileSync(
    at('DEBIAN/control'),
    `Package: ${about.name}
Version: ${about.version}
Architecture: ${architecture}
Section: games
Priority: optional
Maintainer: ${about.author}
Depends: ${LIBRARIES.join(', ')}
Description: ${about.description}
`,
  );
  const file = join(out, `${about.name}_${about.version}_${architecture}.deb`);
  execFileSync('dpkg-deb', ['--root-owner-group', '--build', staging, file], { stdio: 'inherit' });
  rmSync(staging, { recursive: true });
}
