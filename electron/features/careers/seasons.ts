import { competitionCalls } from '../../../core/api/competitions.ts';
import { FIRST_DIVISIONS, firstRules } from '../../../core/club/careers/season.ts';
import { divisionAfter } from '../../../core/club/competitions/views/league-marks.ts';
import type { PlayerId } from '../../../core/club/people/player.ts';
import type { MatchRules } from '../../../core/game/rules/settings.ts';
import type { Language } from '../../../core/language.ts';
import { refusal } from '../../../core/refusal.ts';
import { translate } from '../../../core/text/translate.ts';
import {
  competitionsOfSeason,
  ensureOpponent,
  insertCareer,
  joinCareer,
  listCareers,
  type StoredCareer,
} from '../../../db/careers.ts';
import { addPlayer, findPlayerByName } from '../../../db/players.ts';
import { readSettings } from '../../../db/settings.ts';
import type { Context } from '../../context.ts';
import { createCompetition } from '../competitions/create.ts';
import { sendOrRefuse } from '../competitions/door.ts';
import { seasonView } from './view.ts';

/** A league of two legs for each division, with one up and one down between neighbours, and a cup drawn by lot. */
function openSeason(
  context: Context,
  career: StoredCareer,
  divisions: PlayerId[][],
  language: Language,
  { ruleSet, ...matchSettings }: MatchRules,
): void {
  const { id, season } = career;
  const create = (title: string, request: object): number => {
    const name = translate(language, 'career:competitionName', { title, season, id });
    const input = competitionCalls['competitions.create'].input.parse({
      name,
      seeding: 'listed',
      ruleSet,
      matchSettings,
      ...request,
    });
    return createCompetition(context, input);
  };
  const leagues = divisions.map((entrants, at) =>
    create(translate(language, 'career:division', { number: at + 1 }), { preset: 'league', entrants }),
  );
  for (const [at, league] of leagues.entries()) {
    const above = leagues[at - 1];
    if (above) sendOrRefuse(context, league, { kind: 'divisions.place', division: { above, up: 1, down: 1 } });
  }
  const stages = [{ kind: 'knockout', places: 'winner', draw: 'lot' }];
  const cup = create(translate(language, 'career:cup'), { stages, entrants: divisions.flat() });
  joinCareer(context.db, [...leagues, cup], id, season);
}

export function startCareer(context: Context, name: string, language: Language): number {
  const { db } = context;
  const player = findPlayerByName(db, name) ?? addPlayer(db, { name, onlyInCareer: true });
  if (player.computer) throw refusal('career-of-computer', { name });
  const known = listCareers(db).find(({ playerId }) => playerId === player.id);
  if (known) return known.id;
  const divisions = FIRST_DIVISIONS.map((levels) => levels.map((level) => ensureOpponent(db, level)));
  divisions.at(-1)?.push(player.id);
  const id = insertCareer(db, player.id);
  const rules = firstRules(readSettings(db).play.rules);
  openSeason(context, { id, playerId: player.id, season: 1 }, divisions, language, rules);
  return id;
}

/** Starts the next season. If two players are level in everything, the one listed first in the table counts as better. */
export function playOn(context: Context, career: StoredCareer, language: Language): void {
  const { tables, isSeasonOver, rules } = seasonView(context.db, career);
  if (!isSeasonOver) throw refusal('career-season-open');
  const everyone = tables.flatMap(({ rows }, at) =>
    rows.map(({ entrant, moves }) => ({ id: entrant.playerId ?? 0, division: divisionAfter(at, moves) })),
  );
  const divisions = tables.map((_, at) => everyone.filter(({ division }) => division === at).map(({ id }) => id));
  openSeason(context, { ...career, season: career.season + 1 }, divisions, language, rules);
}

export function changeRules(
  context: Context,
  { id, season }: StoredCareer,
  { ruleSet, ...matchSettings }: MatchRules,
): void {
  for (const competition of competitionsOfSeason(context.db, id, season))
    sendOrRefuse(context, competition, { kind: 'careers.changeRules', ruleSet, matchSettings });
}
