import type { safety as english } from '../en/safety.ts';
import type { Translation } from '../translation.ts';

export const safety: Translation<typeof english> = {
  file: 'Der ganze Verein als eine Datei',
  fileText:
    'Für eine Kopie auf dem Stick oder den Umzug auf einen anderen Laptop: hier die Datei speichern und dort wiederherstellen.',
  save: 'Sicherung speichern',
  open: 'Aus Datei wiederherstellen',
  working: 'Der Verein wird kopiert',
  folder: 'Ordner des Vereins: {{folder}}',
  kept: 'Sicherungen auf diesem Computer',
  none: 'Noch keine. Bei jedem Start und alle zehn Minuten wird gesichert, wenn sich etwas geändert hat.',
  taken: 'Zeitpunkt',
  reason: 'Anlass',
  size: 'Größe',
  megabytes: '{{size}} MB',
  reasons: {
    automatic: 'Automatisch',
    'by-hand': 'Von Hand',
    'before-migration': 'Vor einem Update',
    'before-restore': 'Vor einer Wiederherstellung',
  },
  restore: 'Wiederherstellen',
  restoreQuestion: '{{what}} wiederherstellen?',
  backupOf: 'Die Sicherung vom {{when}}',
  restoreText:
    'Das ersetzt alle Spieler, Ergebnisse und Einstellungen. Der jetzige Stand wird ebenfalls aufbewahrt, du kannst also zurück.',
  restored: 'Die Sicherung ist wiederhergestellt.',
  failed: 'Die letzte automatische Sicherung ist fehlgeschlagen',
  recovery: {
    title: 'Der Verein lässt sich nicht öffnen',
    text: 'Nichts wird überschrieben: Eine Wiederherstellung oder ein Neuanfang verschiebt die Datei zuerst nach „set-aside“ im Ordner des Vereins.',
    afresh: 'Mit leerem Verein beginnen',
    afreshQuestion: 'Mit einem leeren Verein beginnen?',
  },
};
