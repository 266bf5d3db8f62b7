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
  - node_modules/better-sqlite3/prebuilds/${platform}-${arch}.node
  - node_modules/piscina/{package.json,LICENSE,dist/**/*.{js,mjs}}
asarUnpack:
  - "**/*.node"
electronFuses:
  runAsNode: false
  enableCookieEncryption: true
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true
linux:
  target: [AppImage, deb]
  category: Game;SportsGame
  executableName: shaibu
  maintainer: The Shaibu developers
win:
  target: nsis
mac:
  target: dmg
  category: public.app-category.sports-games
