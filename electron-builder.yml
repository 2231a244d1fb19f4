appId: org.tipp-club.app
copyright: The Tipp Club authors, under the MIT licence
artifactName: tipp-club-${version}-${os}-${arch}.${ext}
icon: assets/icon.png
publish: null

# A deb must name a homepage and a maintainer. These are reserved example names, for a publisher to replace.
extraMetadata:
  homepage: https://tipp-club.example
  desktopName: tipp-club-desktop.desktop

files:
  - assets
  - out
  - LICENSE
  # better-sqlite3 comes prebuilt, so what would compile it stays behind.
  - "!node_modules/better-sqlite3/{deps,src,binding.gyp}"
  - "!node_modules/node-addon-api"
asarUnpack:
  - "**/*.node"
npmRebuild: false

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false

win:
  target: nsis
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true
  installerLanguages: [en_US, de_DE]

mac:
  target:
    - target: dmg
      arch: [arm64, x64]
  category: public.app-category.sports-games
  # Signed ad hoc, which Apple silicon demands at the least. The hardened runtime would refuse such a signature's libraries.
  identity: "-"
  hardenedRuntime: false
  extendInfo:
    NSLocalNetworkUsageDescription: Tipp Club shows results to the phones in the hall.

linux:
  # No AppImage: its launcher turns Chromium's sandbox off wherever that needs an AppArmor profile.
  target: deb
  category: Game
  # The deb links this name into /usr/bin, where "tipp-club" would hide the command.
  executableName: tipp-club-desktop
  maintainer: The Tipp Club authors <maintainers@tipp-club.example>
  synopsis: Tipp-Kick in 3D, and a club's tournaments
