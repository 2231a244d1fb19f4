import type { NamedFile } from '../../core/api/desktop.ts';
import type { ExportChoices } from '../../core/api/files.ts';
import { SHEET_TITLES } from '../../core/files/exporting.ts';
import type { ReadingOptions, Remarks } from '../../core/files/reading.ts';
import { listedSheet } from '../../core/tournament/listed-league.ts';
import { DEFAULT_RULES, type Rules, withRules } from '../../core/tournament/rules.ts';
import { compose, type Subject } from './export/compose.ts';
import { leagueSheets } from './export/league-sheets.ts';
import { WORDS } from './export/words.ts';
import { writeFile } from './export/write-file.ts';
import { nameFromFile } from './name-from-file.ts';
import { readFile } from './read/read-file.ts';

interface Options extends ReadingOptions {
  readonly name?: string;
  readonly rules: Partial<Rules>;
}

/** From a results file straight to an export, with no club in between. */
export async function convertResults(
  file: NamedFile,
  options: Options,
  choices: ExportChoices,
): Promise<{ written: NamedFile; notices: Remarks }> {
  const listsDates = choices.sheet === 'results' || choices.sheet === 'everything';
  const { fixtures, findings } = await readFile(file.bytes, {
    ...options,
    content: 'results',
    dates: listsDates ? options.dates : 'unused',
  });
  findings.insistOnNoProblem();
  const name = options.name ?? nameFromFile(file.name);
  const rules = withRules(DEFAULT_RULES, options.rules);
  const subject: Subject = {
    title: (language) => name || SHEET_TITLES.standings[language],
    subtitle: (language) => WORDS[language].progress(fixtures.filter(({ goals }) => goals).length, fixtures.length),
    sheets: leagueSheets(listedSheet(name, fixtures, rules), rules),
    everything: ['standings', 'cross-table', 'results'],
  };
  return { written: await writeFile(compose(subject, choices, Date.now()), choices), notices: findings.notices };
}
