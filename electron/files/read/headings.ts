import type { Side } from '../../../core/vocabulary.ts';

/** What a column can hold. */
export type Role =
  | Side
  | `${Side}Goals`
  | 'score'
  | 'goals'
  | 'conceded'
  | 'gamePoints'
  | 'round'
  | 'date'
  | 'pairing'
  | 'opponent'
  | 'player'
  | 'name'
  | 'firstName'
  | 'lastName';

export const SCORE_ROLES: readonly Role[] = ['score', 'homeGoals', 'awayGoals'];

/** Letters and digits only, so that "Home_Goals", "home goals" and "Auswärts:" need no spelling of their own. */
const plainHeading = (heading: string): string =>
  heading
    .slice(0, 60)
    .toLowerCase()
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replaceAll('ae', 'a')
    .replace(/[^\p{L}\p{N}]/gu, '');

const WHO = '(?:team|player|spieler(?:in)?|mannschaft|verein|club|name|side|teilnehmer)';
const GOALS = '(?:goals?|tore?|score|treffer|ergebnis|result)';
const SIDE_WORDS = {
  home: '(?:home|heim|host|gastgeber)',
  away: '(?:away|gast|gaste|auswarts|guest|visitors?|visiting)',
};
const SIDE_MARKS = { home: '(?:1|a)', away: '(?:2|b)' };

function patternsFor(side: Side): [Role, string][] {
  const [word, mark] = [SIDE_WORDS[side], SIDE_MARKS[side]];
  const owner = `(?:${word}${WHO}?|${WHO}?${mark})`;
  return [
    [side, `${word}${WHO}?(?:name)?|${WHO}${word}|${WHO}${mark}(?:name)?|p${mark}`],
    [`${side}Goals`, `(?:ft|fulltime)?(?:${owner}${GOALS}|${GOALS}${owner})(?:ft|fulltime)?|(?:ft)?${side[0]}g`],
  ];
}

/** Within a role, the earlier entry is the surer one. */
const PATTERNS: readonly (readonly [Role, RegExp])[] = (
  [
    ...patternsFor('home'),
    ...patternsFor('away'),
    ['score', 'ft|fulltime(?:score|result)?|finalscore|score|endstand|endergebnis'],
    ['score', 'result|ergebnis|erg|resultat|spielstand|spielergebnis'],
    ['goals', 'goals(?:for)?|tore'],
    ['gamePoints', '(?:home|away)gamepoints|spielpunkte(?:heim|gast)'],
    ['conceded', 'goalsagainst|gegentore'],
    ['round', '(?:round|runde|matchday|spieltag|matchweek|gameweek)(?:no|nr|number)?'],
    ['round', 'week|wk|rd|spielrunde|spt|durchgang'],
    ['date', '(?:match|spiel)?(?:date|datum)(?:time|uhrzeit)?|playedon|playedat|termin'],
    ['pairing', 'pairing|fixture|match|begegnung|paarung|partie|spielpaarung|spiel'],
    ['opponent', 'opponent|gegner(?:in)?'],
    ['player', '(?:players?|spieler(?:in|innen)?|teilnehmer(?:in|innen)?|participants?|entrants?)(?:namen?)?|fullname'],
    ['player', 'mitglied(?:er)?|members?|teams?|mannschaft(?:en)?'],
    ['name', 'names?|namen'],
    ['firstName', 'firstname|givenname|forename|vorname'],
    ['lastName', 'lastname|surname|familyname|nachname|familienname|zuname'],
  ] satisfies [Role, string][]
).map(([role, pattern]) => [role, new RegExp(`^(?:${pattern})$`)]);

export interface Heading {
  readonly role: Role;
  /** Lower is surer. */
  readonly rank: number;
}

export function recogniseHeading(cell: string): Heading | undefined {
  const withoutAside = cell.slice(0, 60).replace(/[([].*/, '');
  for (const plain of [plainHeading(cell), plainHeading(withoutAside)]) {
    const rank = PATTERNS.findIndex(([, pattern]) => pattern.test(plain));
    const role = PATTERNS[rank]?.[0];
    // "Score (half-time)" must give way to a plain "Result".
    if (role) return { role, rank: plain === plainHeading(cell) ? rank : rank + PATTERNS.length };
  }
  return undefined;
}
