import type { Translated } from '../language.ts';
import type { BySide, Decider } from '../vocabulary.ts';
import type { StageKind } from './format.ts';
import type { Preset } from './presets.ts';
import type { Rules, WithdrawalRule } from './rules.ts';
import type { Score } from './score.ts';
import type { PlacedBy } from './views/types.ts';

/** The words that screens and exports share. */

export const say = (en: string, de: string = en): Translated => ({ en, de });

export const joined = (parts: readonly Translated[], separator: string): Translated =>
  say(parts.map(({ en }) => en).join(separator), parts.map(({ de }) => de).join(separator));

const LISTS = { en: new Intl.ListFormat('en-GB'), de: new Intl.ListFormat('de') };

export const listed = (names: readonly string[]): Translated => say(LISTS.en.format(names), LISTS.de.format(names));

export const TIEBREAK_NAMES: Readonly<Record<PlacedBy, Translated>> = {
  'goal-difference': say('Goal difference', 'Tordifferenz'),
  'goals-for': say('Goals scored', 'Erzielte Tore'),
  wins: say('Wins', 'Siege'),
  'head-to-head': say('Head-to-head', 'Direkter Vergleich'),
  buchholz: say('Buchholz'),
  'fewest-fouls': say('Fewest fouls', 'Wenigste Fouls'),
  'game-points': say('Game points', 'Spielpunkte'),
  lots: say('Drawing of lots', 'Losentscheid'),
  'play-off': say('Play-off', 'Entscheidungsspiel'),
  'by-hand': say("Organiser's decision", 'Entscheidung der Turnierleitung'),
  shared: say('Shared rank', 'Geteilter Platz'),
};

export function tieReason(rule: PlacedBy): Translated {
  if (rule === 'shared')
    return say('Level on points and on every tie-break.', 'Punktgleich und in jedem Kriterium gleichauf.');
  const { en, de } = TIEBREAK_NAMES[rule];
  return say(
    `Level on points; placed by ${rule === 'buchholz' ? en : en.toLowerCase()}.`,
    `Punktgleich; entschieden durch: ${de}.`,
  );
}

export const PRESET_NAMES: Readonly<Record<Preset, Translated>> = {
  'club-night': say('Club night', 'Vereinsabend'),
  league: say('League season', 'Ligasaison'),
  cup: say('Cup', 'Pokal'),
  open: say('Open', 'Offenes Turnier'),
  'double-knockout': say('Double knockout', 'Doppel-K.-o.'),
  teams: say('Teams', 'Mannschaften'),
};

export const PRESET_DESCRIPTIONS: Readonly<Record<Preset, Translated>> = {
  'club-night': say(
    'Groups of about six, then a knockout for the best.',
    'Gruppen mit etwa sechs Spielern, dann K.-o.-Runde der Besten.',
  ),
  league: say('Everyone plays everyone, in one table.', 'Jeder gegen jeden, in einer Tabelle.'),
  cup: say('A knockout with a match for third place.', 'K.-o.-System mit Spiel um Platz 3.'),
  open: say('Swiss rounds, then a knockout and a side event.', 'Schweizer System, dann K.-o.-Runde und Trostrunde.'),
  'double-knockout': say('Nobody is out before their second defeat.', 'Erst die zweite Niederlage bedeutet das Aus.'),
  teams: say(
    'Three or four a side; each meets every opponent.',
    'Dreier- oder Viererteams; jeder spielt gegen jeden Gegner.',
  ),
};

export const STAGE_KIND_NAMES: Readonly<Record<StageKind, Translated>> = {
  'round-robin': say('Round robin', 'Jeder gegen jeden'),
  swiss: say('Swiss rounds', 'Schweizer System'),
  knockout: say('Knockout', 'K.-o.-Runde'),
  'double-knockout': PRESET_NAMES['double-knockout'],
};

export const WITHDRAWAL_RULE_NAMES: Readonly<Record<WithdrawalRule, Translated>> = {
  'annul-below-half': say(
    'Annul if fewer than half are played',
    'Annullieren, wenn weniger als die Hälfte gespielt ist',
  ),
  'annul-all': say('Annul all their matches', 'Alle Spiele annullieren'),
  'forfeit-rest': say('Forfeit the remaining matches', 'Restliche Spiele kampflos werten'),
};

export const DECIDER_NAMES: Readonly<Record<Decider, Translated>> = {
  'regular-time': say('Regular time', 'Reguläre Spielzeit'),
  'extra-time': say('Extra time', 'Verlängerung'),
  'golden-goal': say('Golden goal', 'Golden Goal'),
  'shoot-out': say('Shoot-out', 'Elfmeterschießen'),
};

export const WALKOVER: Translated = say('walkover', 'kampflos');

export const pairText = ({ home, away }: BySide<number>): string => `${home}:${away}`;

export function scoreText({ goals, decider, shootOut }: Score): Translated {
  const text = pairText(goals);
  if (shootOut) return say(`${text} (${pairText(shootOut)} pens)`, `${text} (${pairText(shootOut)} i. E.)`);
  if (decider === 'extra-time') return say(`${text} a.e.t.`, `${text} n. V.`);
  return decider === 'golden-goal' ? say(`${text} g.g.`, `${text} n. GG`) : say(text);
}

/** As the federation writes a meeting of teams: 23:9 (57:40). */
export const teamScoreText = (gamePoints: BySide<number>, goals: BySide<number>): string =>
  `${pairText(gamePoints)} (${pairText(goals)})`;

export function describeRules({ points, tiebreaks, withdrawal, walkoverGoals }: Rules): Translated[] {
  const order = joined(
    tiebreaks.map((rule) => TIEBREAK_NAMES[rule]),
    ', ',
  );
  const leaver = WITHDRAWAL_RULE_NAMES[withdrawal];
  return [
    say(
      `Points for a win, a draw and a loss: ${points.join('/')}.`,
      `Punkte für Sieg, Unentschieden und Niederlage: ${points.join('/')}.`,
    ),
    tiebreaks.length > 0
      ? say(`Tie-breaks, in order: ${order.en}.`, `Bei Punktgleichheit zählt der Reihe nach: ${order.de}.`)
      : say('Those level on points share a rank.', 'Punktgleiche teilen sich den Platz.'),
    say(`A walkover counts ${walkoverGoals}:0.`, `Ein kampfloser Sieg zählt ${walkoverGoals}:0.`),
    say(`If someone leaves a group: ${leaver.en.toLowerCase()}.`, `Bei Ausstieg aus einer Gruppe: ${leaver.de}.`),
  ];
}
