import type { settings as english } from '../en/settings.ts';
import type { Translation } from '../translation.ts';

export const settings: Translation<typeof english> = {
  title: 'Einstellungen',
  tabs: {
    general: 'Allgemein',
    play: 'Spiel und Steuerung',
    scene: 'Bild und Ton',
    backups: 'Sicherungen',
  },
  language: 'Sprache',
  theme: 'Design',
  system: 'Wie im System',
  light: 'Hell',
  dark: 'Dunkel',
  about: 'Über Tipp Club',
  aboutText:
    'Tipp Club ist freie Software unter der MIT-Lizenz. Es arbeitet offline, und die Daten deines Vereins bleiben auf diesem Computer.',
  trademark:
    'TIPP-KICK ist eine Marke des Herstellers. Tipp Club ist ein unabhängiges Projekt und steht mit ihm in keiner Verbindung.',
};
