import type { Prize } from '../../../core/club/competitions/prizes.ts';
import type { Language } from '../../../core/language.ts';
import { inWords } from '../../../core/text/translate.ts';
import type { Shapes } from '../document.ts';
import { tabulate } from '../fields.ts';
import { isolated, wordsIn } from '../words.ts';
import { loneTable, soft, strong } from './printing.ts';

export function prizeShapes(prizes: readonly Prize[], language: Language): Shapes {
  const words = wordsIn(language);
  const rows = prizes.flatMap(({ kind, name, winners }) =>
    winners.map(({ entrant, club, place }) => ({
      kind,
      prize: inWords(name, language),
      name: entrant.name,
      club,
      place,
    })),
  );
  const hasClubs = rows.some(({ club }) => club);
  return {
    ...tabulate(rows, [
      { key: 'prize', header: words.prize, value: ({ prize }) => prize },
      { key: 'kind', header: '', shown: false, value: ({ kind }) => kind },
      { key: 'name', header: words.name, value: ({ name }) => name },
      { key: 'club', header: words.club, shown: hasClubs, value: ({ club }) => club },
      { key: 'place', header: words.overall, value: ({ place }) => place },
    ]),
    blocks: () =>
      loneTable(rows, [
        { header: words.prize, align: 'left', width: 90, cell: ({ prize }) => prize },
        { header: words.name, align: 'left', cell: ({ name }) => strong(name) },
        hasClubs && { header: words.club, align: 'left', cell: ({ club }) => club ?? '' },
        { header: words.overall, align: 'center', width: 56, cell: ({ place }) => soft(place) },
      ]),
    chat: () => [
      rows.map(({ prize, name, club }) => {
        const origin = club && !name.endsWith(`(${club})`) ? ` (${isolated(club)})` : '';
        return `${isolated(prize)}: ${isolated(name)}${origin}`;
      }),
    ],
  };
}
