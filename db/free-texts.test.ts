import { expect, test } from 'vitest';
import { testClub } from '../electron/testing/test-club.ts';
import { PLACES } from './free-texts.ts';

/** The text columns that `erasure.ts` clears or works out again by itself. */
const ERASED_OTHERWISE = `
  players.name players.name_key players.own_name players.own_key players.pass_number spellings.name imported_names.name_key
  import_layouts.layout import_layouts.choice club_details.site_folder
  competitions.name competitions.name_key seasons.name_key`;

/** The text columns that hold only the app's own keys, numbers and dates. */
const NEVER_TYPED = `
  changes.author club_details.origin club_details.time_zone competitions.clock competitions.date competitions.decisions competitions.draws
  competitions.entry_list competitions.revision competitions.status competitions.uid
  fouls.kind fouls.sanction fouls.side goals.side near_things.winner handed_versions.version imported_files.sha256
  kick_logs.kicks kick_offs.entrants kick_offs.key kick_offs.rules
  drill_scores.drill puzzle_tries.key puzzle_tries.day puzzle_tries.outcome
  entrants.start_ratings matches.handicaps feats.feat
  match_players.side matches.decider matches.origin players.computer players.kit
  report_sides.kit report_sides.side reports.key reports.rule_set samples.kind seasons.place_points seasons.tiebreaks
  sent_results.own_id sent_results.state settings.fields settings.section
  unfinished_matches.key unfinished_matches.opening unfinished_matches.period unfinished_matches.snapshot
  wishes.kind wishes.mark wishes.wish laptop.wishes.kind laptop.wishes.mark laptop.wishes.wish
  laptop.pad_modes.competition_uid laptop.pad_modes.mode laptop.served.competition_uid laptop.served.url
  laptop.counts.competition_uid laptop.counts.players laptop.counts.count
  laptop.rights.competition_uid laptop.rights.kind laptop.rights.seal laptop.rights.secret`;

test('an erasure reaches every text column that can hold a name', async () => {
  const { club } = await testClub();
  const sql = `SELECT replace(tables.schema || '.', 'main.', '') || tables.name || '.' || columns.name
    FROM pragma_table_list AS tables, pragma_table_xinfo(tables.name, tables.schema) AS columns WHERE columns.type = 'TEXT'`;
  const stored = club.read((db) => db.prepare(`${sql} AND tables.name NOT LIKE 'sqlite%'`).pluck().all());
  const known = [
    ...PLACES.map(({ table, column }) => `${table}.${column}`),
    ...`${ERASED_OTHERWISE} ${NEVER_TYPED}`.trim().split(/\s+/),
  ];
  expect(stored.toSorted()).toEqual(known.toSorted());
});
