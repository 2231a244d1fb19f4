import type { NamedFile } from '../core/api/desktop.ts';
import type { ExportChoices } from '../core/api/files.ts';
import { nearNames } from '../core/club/near-names.ts';
import type { ReadingOptions, Remarks } from '../core/files/reading.ts';
import { translate } from '../core/text/translate.ts';
import type { ListedAdjustment } from '../core/tournament/listed-adjustments.ts';
import { listedLeague } from '../core/tournament/listed-league.ts';
import { DEFAULT_RULES, type Rules, withRules } from '../core/tournament/rules.ts';
import { compose, type Subject } from './export/compose.ts';
import { leagueSheets } from './export/league-sheets.ts';
import { WORDS } from './export/words.ts';
import { writeFile } from './export/write-file.ts';
import { meetingsIn } from './have-met.ts';
import { nameFromFile } from './name-from-file.ts';
import { type Reading, readFile } from './read/read-file.ts';

interface Options extends ReadingOptions {
  readonly name?: string;
  readonly rules: Partial<Rules>;
  readonly adjustments?: readonly ListedAdjustment[];
}

/** A mistyped name would split one player's results over two rows of the table. */
function noteNearNames({ names, fixtures, findings }: Reading): void {
  const haveMet = meetingsIn(fixtures);
  for (const { first, second } of nearNames(names))
    if (!haveMet(first, second)) findings.notice(null, 'names-alike', { first, second });
}

/** From a results file straight to an export, with no club in between. */
export async function convertResults(
  file: NamedFile,
  options: Options,
  choices: ExportChoices,
): Promise<{ written: NamedFile; notices: Remarks }> {
  const listsDates = choices.sheet === 'results' || choices.sheet === 'everything';
  const reading = await readFile(file.bytes, {
    ...options,
    content: 'results',
    dates: listsDates ? options.dates : 'unused',
  });
  const { fixtures, findings } = reading;
  findings.insistOnNoProblem();
  if (!reading.pairs) noteNearNames(reading);
  const name = options.name ?? nameFromFile(file.name);
  const rules = withRules(DEFAULT_RULES, options.rules);
  const played = fixtures.filter(({ goals }) => goals).length;
  const subject: Subject = {
    title: (language) => name || WORDS[language].titles.standings,
    subtitle: (language) => translate(language, 'sheets:progress', { played, total: fixtures.length }),
    sheets: leagueSheets(listedLeague(name, fixtures, rules, options.adjustments), rules),
    everything: ['standings', 'cross-table', 'results'],
  };
  return { written: await writeFile(compose(subject, choices, Date.now()), choices), notices: findings.notices };
}
