export const scene = {
  table: 'Der Tisch mit Spielfeld, Figuren und Ball',
  missing: {
    title: 'Der Tisch lässt sich hier nicht zeigen',
    text: 'Er braucht 3D-Grafik (WebGL 2), die dieser Computer oder Browser nicht bietet. Schalte die Hardwarebeschleunigung ein oder aktualisiere den Grafiktreiber. Wettbewerbe, eingetippte Ergebnisse und Exporte gehen auch ohne.',
  },
  lost: {
    title: 'Das Bild ist gleich wieder da',
    text: 'Die Grafikkarte wurde unterbrochen. Dein Spiel geht nicht verloren: Bleibt das Bild weg, verlass das Spiel und setz es auf der Startseite fort.',
  },
  ball: {
    'black-white': { name: 'Weiß-Schwarz', white: 'Weiß', black: 'Schwarz' },
    'red-yellow': { name: 'Gelb-Rot', white: 'Gelb', black: 'Rot' },
  },
  places: { 'living-room': 'Wohnzimmer', 'club-room': 'Clubraum', hall: 'Meisterschaftshalle' },
  cameras: { 'whole-table': 'Ganze Platte', broadcast: 'Fernsehen', overhead: 'Von oben', kicker: 'Hinter dem Kicker' },
  qualities: { auto: 'Automatisch', low: 'Niedrig', medium: 'Mittel', high: 'Hoch' },
  motions: { system: 'Wie im System', full: 'Voll', reduced: 'Reduziert' },
  settings: {
    place: 'Spielort',
    camera: 'Kamera',
    ball: 'Ball',
    quality: 'Bildqualität',
    qualityHint: 'Automatisch schaltet herunter, wenn das Spiel ruckelt.',
    motion: 'Kamerabewegung',
    motionHint: 'Bei reduzierter Bewegung schneidet die Kamera um, statt zu fahren.',
    volume: 'Tisch und Schiedsrichter',
    crowdVolume: 'Publikum und Raum',
    muted: 'Ton aus',
  },
};
