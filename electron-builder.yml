appId: app.shaibu
productName: Shaibu
icon: out/icon.png
# better-sqlite3 ships Node-API binaries, which Electron loads as they are.
npmRebuild: false
electronLanguages: [en-US, ru]
files:
  - out/**
  - LICENSE
  # Everything else is bundled, and Node and Electron's downloader serve only an install through npm.
  - "!node_modules/**"
  - node_modules/better-sqlite3/{package.json,LICENSE,lib/**/*.js}
  - node_modules/piscina/{package.json,LICENSE,dist/**/*.{js,mjs}}
asarUnpack:
  - "**/*.node"
electronFuses:
  runAsNode: false
  # scripts/package.ts turns it on outside macOS, where an unsigned app would ask for the keychain's password.
  enableCookieEncryption: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true
# Each system names its own SQLite binary, because the `platform` macro is the building machine's.
linux:
  files:
    - filter: node_modules/better-sqlite3/prebuilds/linux-${arch}.node
  # scripts/deb.ts makes the deb.
  target: AppImage
  category: Game;SportsGame
  executableName: shaibu
win:
  files:
    - filter: node_modules/better-sqlite3/prebuilds/win32-${arch}.node
  target: nsis
mac:
  files:
    - filter: node_modules/better-sqlite3/prebuilds/darwin-${arch}.node
  target: dmg
  category: public.app-category.sports-games
