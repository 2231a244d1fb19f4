import type { Random } from '../../core/random.ts';
import { chance, type KnownMatch, pick } from './matches.ts';

/** The layouts in which people write results down, with the titles, remarks and other extras that real files have. */

export type Cells = (string | number | Date)[][];

interface Style {
  /** Picks the English or the German word. */
  word(en: string, de: string): string;
  score(match: KnownMatch): string;
  date(day: Date): string;
  time(): string;
  remark(): string;
}

const REMARKS = [
  'Finale',
  'Spiel um Platz 3',
  'knapp!',
  'good game',
  'Nachholspiel',
  'Schiri: Uwe',
  'Traumtor',
  'was für ein Spiel',
];

export function styleOf(random: Random): Style {
  const isGerman = chance(random, 0.6);
  const word = (en: string, de: string): string => pick(random, (isGerman ? de : en).split('|'));
  const colon = pick(random, [':', ':', ':', '-', ' : ', '–']);
  const [hasHalfTime, open, dateForm] = [
    chance(random, 0.1),
    pick(random, ['', '', '-:-', word('postponed', 'verlegt')]),
    random.integer(0, 3),
  ];
  const marks = {
    regular: '',
    'extra-time': word(' a.e.t.| (aet)', ' n.V.| n. V.'),
    walkover: word(' w/o| (walkover)', ' kampflos| (Wertung)'),
  };
  const shootOutForm = word(
    'GOALS (PENS pens)|GOALS, PENS on penalties',
    'GOALS (PENS i.E.)|PENS n.E. (GOALS)|GOALS n.V., PENS i.E.',
  );
  return {
    word,
    score({ goals, manner, shootOut }) {
      if (!goals) return open;
      if (manner === 'shoot-out')
        return shootOutForm.replace('GOALS', goals.join(colon)).replace('PENS', shootOut?.join(colon) ?? '');
      return (
        goals.join(colon) +
        (hasHalfTime && manner === 'regular' ? ` (${goals.map((count) => count >> 1).join(colon)})` : marks[manner])
      );
    },
    date: (day) =>
      dateForm === 0
        ? day.toISOString().slice(0, 10)
        : day.toLocaleDateString(isGerman ? 'de' : 'en-GB', {
            timeZone: 'UTC',
            dateStyle: dateForm === 1 ? 'long' : 'medium',
          }),
    time: () => `${random.integer(9, 22)}:${pick(random, ['00', '15', '30', '45', '10', '20'])}`,
    remark: () => (chance(random, 0.3) ? pick(random, REMARKS) : ''),
  };
}

type Column = readonly [heading: string, cell: (match: KnownMatch, at: number) => Cells[number][number]];

const reversed = (match: KnownMatch): KnownMatch => ({
  ...match,
  home: match.away,
  away: match.home,
  goals: match.goals && [match.goals[1], match.goals[0]],
  shootOut: match.shootOut && [match.shootOut[1], match.shootOut[0]],
});

const lead = ({ goals, shootOut }: KnownMatch): number =>
  Math.sign(((shootOut ?? goals)?.[0] ?? 0) - ((shootOut ?? goals)?.[1] ?? 0));

function sideColumns(random: Random, style: Style, kind: string, isPlain: boolean): Column[] {
  const { word } = style;
  const headings =
    {
      sides: word(
        'Home,Away,Home goals,Away goals|Team 1,Team 2,Score 1,Score 2|HomeTeam,AwayTeam,FTHG,FTAG|Player A,Player B,Goals A,Goals B',
        'Heim,Gast,Heimtore,Gasttore|Spieler 1,Spieler 2,Tore 1,Tore 2|Heimmannschaft,Gastmannschaft,Tore Heim,Tore Gast',
      ),
      opponents: word('Player,Opponent,Goals for,Goals against|team,opponent,gf,ga', 'Spieler,Gegner,Tore,Gegentore'),
      winners: word('Winner,Loser,Winner goals,Loser goals', 'Sieger,Verlierer,Tore Sieger,Tore Verlierer'),
    }[kind] ?? word('Red,White,Red goals,White goals', 'Rot,Gelb,Treffer Rot,Treffer Gelb');
  const [first = '', second = '', scored = '', conceded = ''] = headings.split(',');
  const [home, away]: [Column, Column] = [
    [first, (match) => match.home],
    [second, (match) => match.away],
  ];
  const score: Column = [word('Score|Result|FT', 'Ergebnis|Endstand'), style.score];
  const goals: Column[] = [
    [scored, (match) => match.goals?.[0] ?? ''],
    [conceded, (match) => match.goals?.[1] ?? ''],
  ];
  const letter: Column = [
    word('Result', 'Ausgang'),
    (match) => (match.goals ? word('LDW', 'NUS').charAt(lead(match) + 1) : ''),
  ];
  const pairing: Column = [word('Match', 'Begegnung|Paarung'), (match) => `${match.home} - ${match.away}`];
  const inOneCell = [[home, away, score], [home, score, away], ...(kind === 'sides' ? [[pairing, score]] : [])];
  const inTwoCells = [
    [home, away, ...goals],
    [home, ...goals, away],
    ...(kind === 'opponents' ? [[home, away, letter, ...goals]] : []),
  ];
  return pick(random, isPlain ? [...inOneCell, ...inTwoCells] : inOneCell);
}

export function table(random: Random, style: Style, known: readonly KnownMatch[], isWorkbook: boolean): Cells {
  const { word } = style;
  const kind = chance(random, 0.02)
    ? 'own words'
    : pick(random, ['sides', 'sides', 'sides', 'sides', 'opponents', 'winners']);
  const bothSides = known.flatMap((match) => [match, reversed(match)]);
  const isMirrored = chance(random, kind === 'opponents' ? 0.7 : kind === 'sides' ? 0.05 : 0);
  const winnersFirst = known.map((match) => (lead(match) < 0 ? reversed(match) : match));
  const matches = isMirrored ? bothSides : kind === 'winners' ? winnersFirst : known;
  const sometimes = (columns: readonly Column[]): Column[] => columns.filter(() => chance(random, 0.3));
  const isDateOnce = !isMirrored && chance(random, 0.2);
  const before = sometimes([
    [word('No.', 'Nr.'), (_, at) => at + 1],
    [word('Round|Matchday', 'Runde|Spieltag'), ({ round }) => round],
    [
      word('Date', 'Datum'),
      ({ date, round }, at) =>
        isDateOnce && matches[at - 1]?.round === round ? '' : isWorkbook ? date : style.date(date),
    ],
    [word('Time', 'Uhrzeit|Beginn'), style.time],
  ]);
  const tables = chance(random, 0.5) ? '' : word('Table ', 'Tisch ');
  const extras = sometimes([
    [word('Table', 'Tisch'), () => `${tables}${random.integer(1, 6)}`],
    [word('Remarks|Notes', 'Bemerkung|Sonstiges'), style.remark],
  ]);
  const columns = [
    ...before,
    ...sideColumns(
      random,
      style,
      kind,
      known.every(({ manner }) => manner === 'regular'),
    ),
    ...extras,
  ];
  const header = kind === 'sides' && chance(random, 0.15) ? [] : [columns.map(([heading]) => heading)];
  const rowOf = (match: KnownMatch, at: number): Cells[number] => columns.map(([, cell]) => cell(match, at));
  const noise = (): Cells => pick<Cells>(random, [[[]], [[word('Break until 20:15', 'Pause bis 20:15 Uhr')]], header]);
  const [placeholder, last] = [
    word('TBD|To be announced|Winner match 3', 'N.N.|Sieger Spiel 3|spielfrei'),
    known.at(-1),
  ];
  return [
    ...(chance(random, 0.3)
      ? [
          [word('Club league 2026', 'Vereinsliga 2026')],
          ...(chance(random, 0.5) ? [[word('As of:', 'Stand:'), '14.03.2026']] : []),
          [],
        ]
      : []),
    ...header,
    ...matches.flatMap((match, at) => [rowOf(match, at), ...(chance(random, 0.02) ? noise() : [])]),
    ...(last && chance(random, 0.1) ? [rowOf({ ...last, away: placeholder, goals: null }, matches.length)] : []),
    ...(chance(random, 0.15) ? [[], [word('Next club night on Friday', 'Nächster Vereinsabend am Freitag')]] : []),
  ];
}

/** A league of two legs fills the whole table. With one leg, each result is written once, or once from each side. */
export function crossTable(random: Random, style: Style, known: readonly KnownMatch[]): Cells {
  const names = [...new Set(known.flatMap(({ home, away }) => [home, away]))];
  const isOneLeg = known.length < names.length * (names.length - 1);
  const listed = isOneLeg && chance(random, 0.6) ? known.flatMap((match) => [match, reversed(match)]) : known;
  const [isNumbered, blocked, hasPoints] = [
    chance(random, 0.4),
    pick(random, ['X', '', '—', 'xxx']),
    chance(random, 0.3),
  ];
  const cell = (home: string, away: string): string => {
    const match = listed.find((one) => one.home === home && one.away === away);
    return home === away ? blocked : match ? style.score(match) : '';
  };
  const totals = (name: string): Cells[number] =>
    hasPoints ? [`${name.length}:${random.integer(0, 20)}`, random.integer(0, 14)] : [];
  return [
    ...(chance(random, 0.3) ? [[style.word('Group A', 'Gruppe A')], []] : []),
    [
      ...(isNumbered ? [style.word('No.', 'Nr.'), 'Name', ...names.map((_, at) => at + 1)] : ['', ...names]),
      ...(hasPoints ? style.word('Goals,Points', 'Tore,Punkte').split(',') : []),
    ],
    ...names.map((name, at) => [
      ...(isNumbered ? [at + 1] : []),
      name,
      ...names.map((other) => cell(name, other)),
      ...totals(name),
    ]),
  ];
}

export function chat(random: Random, style: Style, known: readonly KnownMatch[]): string[] {
  const { word, time } = style;
  const prefix = pick<(match: KnownMatch, at: number) => string>(random, [
    () => '',
    () => '',
    () => `${time()} `,
    () => `${time()} ${word('Table', 'Tisch')} ${random.integer(1, 4)}: `,
    () => `${time()} ${word('h', 'Uhr')} - `,
    (_, at) => `${at + 1}. `,
    (_, at) => `${word('Match', 'Spiel')} ${at + 1}: `,
    () => '• ',
    ({ date }) => `[${date.toLocaleDateString('de', { timeZone: 'UTC' })}, ${time()}] Uwe: `,
    ({ date }) => `${date.toISOString().slice(0, 10)} `,
  ]);
  const [versus, isBetween, hasRemarks, hasRounds] = [
    pick(random, ['-', '-', '–', word('vs|v', 'gegen|:')]),
    chance(random, 0.25),
    chance(random, 0.4),
    chance(random, 0.3),
  ];
  const bracket = pick(random, ['(REMARK)', 'REMARK', '- REMARK']);
  const notes = [
    'Vereinsabend - Beginn 19:30 Uhr',
    'Pause - weiter um 20:15',
    'Danke an alle!',
    'Getränke - Kasse',
    'Next week - same time',
    'Siegerehrung 22:00',
    '',
  ];
  return known.flatMap((match, at) => {
    const { home, away, goals, round } = match;
    const remark = hasRemarks && goals ? style.remark() : '';
    const body =
      isBetween && goals ? `${home} ${style.score(match)} ${away}` : `${home} ${versus} ${away} ${style.score(match)}`;
    return [
      ...(chance(random, 0.06) ? [pick(random, notes)] : []),
      ...(hasRounds && known[at - 1]?.round !== round
        ? [word(`Round ${round}`, `${round}. Spieltag|Runde ${round}:`)]
        : []),
      `${prefix(match, at)}${body} ${remark && bracket.replace('REMARK', remark)}`.trim(),
    ];
  });
}

export function json(random: Random, known: readonly KnownMatch[]): unknown {
  const day = ({ date }: KnownMatch): string => date.toISOString().slice(0, 10);
  const pair = (goals?: readonly number[] | null): object | null => (goals ? { home: goals[0], away: goals[1] } : null);
  const item = pick<(match: KnownMatch) => object>(random, [
    (match) => ({
      date: day(match),
      team1: match.home,
      team2: match.away,
      score: { ft: match.goals ?? undefined, p: match.shootOut },
    }),
    (match) => ({
      homeTeam: { id: 7, name: match.home },
      awayTeam: { id: 8, name: match.away },
      score: { fullTime: pair(match.goals), penalties: pair(match.shootOut) },
    }),
    (match) => ({
      home: match.home,
      away: match.away,
      home_goals: match.goals?.[0],
      away_goals: match.goals?.[1],
      home_pens: match.shootOut?.[0],
      away_pens: match.shootOut?.[1],
    }),
  ]);
  const rounds = [...Map.groupBy(known, ({ round }) => round)].map(([round, matches]) => ({
    name: `Matchday ${round}`,
    matches: matches.map(item),
  }));
  return pick<unknown>(random, [
    known.map(item),
    { name: 'Spring league', matches: known.map(item) },
    { name: 'Spring league', rounds },
  ]);
}
