import type { home as english } from '../en/home.ts';
import type { Translation } from '../translation.ts';

export const home: Translation<typeof english> = {
  title: 'Deine Farbe liegt oben.',
  lead: 'Spiele Tipp-Kick in 3D, mit einem Schiedsrichter, der alles sieht, und leite die Abende, Ligen und Pokale deines Vereins.',
  play: 'Zu zweit spielen',
  computer: 'Gegen den Computer',
  learn: 'Spielen lernen',
  competitions: {
    title: 'Wettbewerbe',
    'new': 'Neuer Wettbewerb',
    import: 'Ergebnisse importieren',
    empty: 'Namen einfügen, Modus wählen. Auslosung, Tabellen und wer wo spielt, ergeben sich von selbst.',
    name: 'Wettbewerb',
    date: 'Datum',
    noWinner: 'Ohne Sieger beendet',
    state: 'Stand',
    progress: '{{played}} von {{total}} Spielen',
  },
  ratings: {
    title: 'Beste Wertung',
    all: 'Alle Spieler',
  },
  sample: {
    title: 'Erst einmal umsehen?',
    offer:
      'Lade einen Beispielverein mit erfundenen Spielern, einer Saison und einem laufenden Abend. Ein Klick entfernt ihn wieder.',
    load: 'Beispielverein laden',
    loaded: 'Der Beispielverein ist geladen. Seine Spieler und Ergebnisse sind erfunden und mit „Beispiel“ markiert.',
    remove: 'Beispielverein entfernen',
    removed: 'Der Beispielverein ist entfernt.',
    kept_one: 'Der Beispielverein ist entfernt. Einer seiner Spieler kommt in deinen eigenen Spielen vor und bleibt.',
    kept_other:
      'Der Beispielverein ist entfernt. {{count}} seiner Spieler kommen in deinen eigenen Spielen vor und bleiben.',
  },
};
