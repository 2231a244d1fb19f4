import type { Language } from '../../core/language.ts';

const en = {
  failedStart: 'Tipp Club could not start',
  keepsCrashing: 'This window keeps crashing. Your results are safe, and the log names the cause.',
  about:
    'Plays Tipp-Kick in 3D and runs a club’s tournaments. Free software under the MIT licence.\n\n' +
    'TIPP-KICK is its maker’s trademark. Tipp Club is independent of them.',
  closeOnMatch: {
    message: 'A match is under way. Close all the same?',
    detail: 'You can resume it later from its last stoppage.',
    close: 'Close',
    stay: 'Go on playing',
  },
  menu: {
    file: 'File',
    quickMatch: 'Quick match',
    newCompetition: 'New competition…',
    import: 'Import…',
    showFolder: 'Show the club’s folder',
    settings: 'Settings',
    close: 'Close window',
    quit: 'Quit Tipp Club',
    edit: 'Edit',
    undo: 'Undo',
    redo: 'Redo',
    cut: 'Cut',
    copy: 'Copy',
    paste: 'Paste',
    selectAll: 'Select all',
    view: 'View',
    home: 'Start',
    competitions: 'Competitions',
    seasons: 'Seasons',
    players: 'Players',
    zoomIn: 'Larger',
    zoomOut: 'Smaller',
    resetZoom: 'Normal size',
    togglefullscreen: 'Fullscreen',
    window: 'Window',
    minimize: 'Minimise',
    zoom: 'Zoom',
    front: 'Bring all to front',
    hide: 'Hide Tipp Club',
    hideOthers: 'Hide others',
    unhide: 'Show all',
    help: 'Help',
    learn: 'Learn the game',
    showLog: 'Show the log',
    about: 'About Tipp Club',
  },
};

export type ShellTexts = typeof en;

const de: ShellTexts = {
  failedStart: 'Tipp Club konnte nicht starten',
  keepsCrashing: 'Dieses Fenster stürzt immer wieder ab. Deine Ergebnisse sind sicher; die Ursache steht im Protokoll.',
  about:
    'Spielt Tipp-Kick in 3D und leitet die Turniere eines Vereins. Freie Software unter der MIT-Lizenz.\n\n' +
    'TIPP-KICK ist eine Marke des Herstellers. Tipp Club ist von ihm unabhängig.',
  closeOnMatch: {
    message: 'Ein Spiel läuft gerade. Trotzdem schließen?',
    detail: 'Du kannst es später ab der letzten Unterbrechung fortsetzen.',
    close: 'Schließen',
    stay: 'Weiterspielen',
  },
  menu: {
    file: 'Datei',
    quickMatch: 'Schnelles Spiel',
    newCompetition: 'Neuer Wettbewerb …',
    import: 'Importieren …',
    showFolder: 'Vereinsordner zeigen',
    settings: 'Einstellungen',
    close: 'Fenster schließen',
    quit: 'Tipp Club beenden',
    edit: 'Bearbeiten',
    undo: 'Rückgängig',
    redo: 'Wiederholen',
    cut: 'Ausschneiden',
    copy: 'Kopieren',
    paste: 'Einfügen',
    selectAll: 'Alles auswählen',
    view: 'Ansicht',
    home: 'Start',
    competitions: 'Wettbewerbe',
    seasons: 'Saisons',
    players: 'Spieler',
    zoomIn: 'Größer',
    zoomOut: 'Kleiner',
    resetZoom: 'Normale Größe',
    togglefullscreen: 'Vollbild',
    window: 'Fenster',
    minimize: 'Im Dock ablegen',
    zoom: 'Zoomen',
    front: 'Alle nach vorne bringen',
    hide: 'Tipp Club ausblenden',
    hideOthers: 'Andere ausblenden',
    unhide: 'Alle einblenden',
    help: 'Hilfe',
    learn: 'Das Spiel lernen',
    showLog: 'Protokoll zeigen',
    about: 'Über Tipp Club',
  },
};

/** For native menus and dialogs. The pages have their own texts. */
export const TEXTS: Readonly<Record<Language, ShellTexts>> = { en, de };

export const languageOf = (locale: string): Language => (locale.startsWith('de') ? 'de' : 'en');
