export const settings = {
  title: 'Settings',
  tabs: {
    general: 'General',
    play: 'Match and controls',
    scene: 'Picture and sound',
    backups: 'Backups',
  },
  language: 'Language',
  theme: 'Theme',
  system: 'As the system',
  light: 'Light',
  dark: 'Dark',
  about: 'About Tipp Club',
  aboutText:
    'Tipp Club is free software under the MIT licence. It works offline, and your club’s data stays on this computer.',
  trademark: 'TIPP-KICK is a trademark of its maker. Tipp Club is an independent project and is not endorsed by them.',
} as const;
