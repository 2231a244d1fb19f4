import { type BySide, bySide, SIDES, type Side } from '../vocabulary.ts';

/** A `rating` is shown but never stored. Higher is better in a rating, so as a ranking it would reverse the seeding. */
export const DETAIL_ROLES = [
  'club',
  'categories',
  'ranking',
  'member',
  'guest',
  'rating',
  'passNumber',
  'birthYear',
] as const;

/** What a column can be taken for, in a table of results and in a list of players. */
export const ROLES_IN = {
  results: [
    'home',
    'away',
    'homePartner',
    'awayPartner',
    'pairing',
    'score',
    'homeGoals',
    'awayGoals',
    'round',
    'date',
    'time',
    'venue',
    'note',
    'outcome',
    'extraTime',
    'shootOut',
    'homeShootOut',
    'awayShootOut',
    'homeStart',
    'awayStart',
  ],
  players: ['name', 'firstName', 'lastName', ...DETAIL_ROLES],
} as const;
export const COLUMN_ROLES = [...ROLES_IN.results, ...ROLES_IN.players] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];

/** What a heading means. A sense that is not a role, such as "goals", gets its role from the neighbouring headings. */
export type HeadingSense =
  ColumnRole | 'goals' | 'conceded' | 'gamePoints' | 'player' | 'opponent' | 'partner' | 'winner' | 'loser';

export const SCORE_ROLES: readonly ColumnRole[] = ['score', 'homeGoals', 'awayGoals'];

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
/** A form speaks to the one who fills it in. */
const YOUR = '(?:your|deine?|ihre?)?';
const WINNER = '(?:winn(?:er|ing)|sieger(?:in)?|gewinner(?:in)?)';
const LOSER = '(?:los(?:er|ing)|verlierer(?:in)?)';
const PENALTIES = '(?:pens?|penalties|penalty(?:shootout)?|shootout|pso|elfmeterschießen|ie)';
const SIDE_MARKS = { home: '(?:1|a)', away: '(?:2|b)' };

function patternsFor(side: Side): [HeadingSense, string][] {
  const [word, mark] = [SIDE_WORDS[side], SIDE_MARKS[side]];
  const owner = `(?:${word}${WHO}?|${WHO}?${mark}|p${mark})`;
  const ending = side === 'home' ? WINNER : LOSER;
  return [
    [side, `${word}${WHO}?(?:name)?|${WHO}s?${word}(?:name)?|${WHO}${mark}(?:name)?|p${mark}`],
    [`${side}Goals`, `(?:ft|fulltime)?(?:${owner}${GOALS}|${GOALS}${owner})(?:ft|fulltime)?|(?:ft)?${side[0]}g`],
    [`${side}Goals`, `${ending}s?${GOALS}|${GOALS}${ending}`],
    [`${side}ShootOut`, `${owner}${PENALTIES}|${PENALTIES}${owner}`],
    [`${side}Start`, `${word}(?:start|handicap)|vorgabe${word}`],
  ];
}

/** Within a role, an earlier entry is more reliable. */
const PATTERNS: readonly (readonly [HeadingSense, RegExp])[] = (
  [
    ...patternsFor('home'),
    ...patternsFor('away'),
    ['score', '(?:score)?(?:ft|fulltime)(?:score|result)?|finalscore|score|endstand|endergebnis'],
    ['score', 'result|ergebnis|erg|resultat|spielstand|spielergebnis'],
    ['goals', 'goals(?:for|scored)?|tore|gf|scored|for|eigenetore'],
    ['outcome', 'outcome|ftr|res|wl|wdl|ausgang|tendenz'],
    ['extraTime', '(?:score)?(?:a?et|extratime)|nv|(?:nach)?verlangerung'],
    ['shootOut', `(?:score)?${PENALTIES}|scorep`],
    ['note', 'notes?|remarks?|comments?|(?:an|be)merkung(?:en)?|kommentar|hinweis|notiz|sonstiges|misc'],
    ['note', 'decided(?:in|by)|entscheidung|status|info'],
    ['gamePoints', '(?:home|away)gamepoints|spielpunkte(?:heim|gast)'],
    ['conceded', 'goalsagainst|(?:goals)?conceded|gegentore|ga|against|opponent(?:goals|score)|toregegner'],
    ['round', '(?:round|runde|matchday|spieltag|matchweek|gameweek)(?:no|nr|number)?'],
    ['round', 'week|wk|rd|spielrunde|spt|durchgang'],
    ['date', '(?:match|spiel)?(?:date|datum)(?:time|uhrzeit)?|utcdate|timestamp|playedon|playedat|termin'],
    ['time', '(?:start|kickoff)?time|kickoff|(?:uhr|ansto(?:ß|ss))?zeit|ansto(?:ß|ss)|(?:spiel)?beginn'],
    ['venue', 'venue|location|(?:spiel|austragungs)?ort|spielstatte|spiellokal|stadi(?:um|on)'],
    ['pairing', 'pairing|fixture|match|begegnung|paarung|partie|spielpaarung|spiel'],
    ['opponent', 'opponent|opp|gegner(?:in)?'],
    ['winner', `${WINNER}${WHO}?`],
    ['loser', `${LOSER}${WHO}?`],
    [
      'partner',
      `(?:player|spieler(?:in)?|p)[34]|.*partner(?:in)?.?|(?:${SIDE_WORDS.home}|${SIDE_WORDS.away}|opponent|gegner|${WHO}[12ab])(?:player|spieler)?2|[ab]2`,
    ],
    ['club', `${YOUR}(?:club|klub|verein)s?(?:name|ort|town|city|team)?`],
    ['categories', 'categor(?:y|ies)|cat|kategorien?|kat|(?:alters|wertungs)?klassen?|ak|class|age(?:group|class)'],
    ['ranking', '.*ranking(?:position|place)?|.*rangliste(?:n(?:platz|position))?|rlp?'],
    ['rating', 'rating|elo|wertung|ranglistenpunkte|rankingpoints'],
    ['player', '(?:players?|spieler(?:in|innen)?|teilnehmer(?:in|innen)?|participants?|entrants?)(?:namen?)?|fullname'],
    ['player', 'mitglied(?:er)?|members?|teams?|mannschaft(?:en)?'],
    [
      'player',
      `${YOUR}(?:vor(?:name)?(?:und)?(?:nach|zu)name|(?:nach)?name(?:und)?vorname|firstandlastname|(?:full|voller|vollstandiger)name)`,
    ],
    ['name', `${YOUR}name|names|namen`],
    ['firstName', `${YOUR}(?:firstname|givenname|forename|vorname)`],
    ['lastName', `${YOUR}(?:lastname|surname|familyname|nachname|familienname|zuname)`],
  ] satisfies [HeadingSense, string][]
).map(([role, pattern]) => [role, new RegExp(`^(?:${pattern})$`)]);

export interface Heading {
  readonly role: HeadingSense;
  /** A lower rank is more reliable. */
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

const SAYS = {
  home: new RegExp(`${SIDE_WORDS.home}|${WINNER}|(?:team|mannschaft)[1a]|^(?:player|spieler)?a[12]$`),
  away: new RegExp(`${SIDE_WORDS.away}|opponent|gegner|${LOSER}|(?:team|mannschaft)[2b]|^(?:player|spieler)?b[12]$`),
};
const ONE_OF_FOUR = new RegExp(
  `^(?:${SIDE_WORDS.home}|${SIDE_WORDS.away}|${WINNER}|${LOSER}|opponents?|gegner(?:in)?|partner(?:in)?|${WHO}|[pab1-4]){1,4}$`,
);

/** The columns of each side's two players, if the headings tell who plays with whom. */
export function pairColumns(
  header: readonly string[],
  holdsNames: (column: number) => boolean,
): BySide<number[]> | undefined {
  const plain = header.map(plainHeading);
  const four = [...plain.keys()].filter((at) => ONE_OF_FOUR.test(plain[at] ?? '') && holdsNames(at));
  const countsToFour = four.some((at) => plain[at]?.endsWith('4'));
  const columns = bySide((): number[] => []);
  let side: Side = 'home';
  for (const at of four) {
    const heading = plain[at] ?? '';
    const number = Number(heading.at(-1));
    const byNumber: Side = number > (countsToFour ? 2 : 1) ? 'away' : 'home';
    // A plain "Partner" belongs to the same side as the column before it.
    side = SIDES.find((one) => SAYS[one].test(heading)) ?? (number ? byNumber : side);
    columns[side].push(at);
  }
  return SIDES.every((one) => columns[one].length === 2) ? columns : undefined;
}
