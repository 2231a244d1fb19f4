import { competitionCalls } from '../../core/api/competitions.ts';
import type { sampleCalls } from '../../core/api/sample.ts';
import { SAMPLE_EVENTS, SAMPLE_PLAYERS, sampleName, sampleResult } from '../../core/club/sample.ts';
import type { Language, Translated } from '../../core/language.ts';
import { createRandom } from '../../core/random.ts';
import { refusal } from '../../core/refusal.ts';
import { translate, translated } from '../../core/text/translate.ts';
import { addPlayer, competitionName, findPlayerByName } from '../../db/players.ts';
import {
  forgetSamples,
  lastSampleChange,
  markAsSample,
  markEndOfSampleHistory,
  sampleIds,
  sampleState,
} from '../../db/sample.ts';
import { listSeasons } from '../../db/seasons.ts';
import { competitionHandlers as competitions } from './competitions.ts';
import type { Context, Handlers } from './context.ts';
import { deleteIfUnused } from './players/delete.ts';
import { seasonHandlers as seasons } from './seasons.ts';

const DAY_MS = 24 * 60 * 60_000;

function addSamplePlayer(name: string, { db }: Context): number {
  const known = findPlayerByName(db, name);
  if (known) return known.id;
  const { id } = addPlayer(db, { name });
  markAsSample(db, 'players', id);
  return id;
}

/** Enters results as an organiser would, table by table, until `most` are in or the event is over. */
function playOut(id: number, most: number, strengthOf: (playerId?: number) => number, context: Context): void {
  const random = createRandom(id);
  for (let played = 0; played < most; played++) {
    const { tables, next } = competitions['competitions.matchDay']({ id }, context);
    const called = tables.flatMap(({ fixture }) => fixture ?? []).sort((a, b) => a.round - b.round);
    const fixture = called[0] ?? next.find(({ status }) => status === 'ready');
    if (fixture) {
      const strengths = { home: strengthOf(fixture.home.player?.id), away: strengthOf(fixture.away.player?.id) };
      const result = { fixtureId: fixture.id, ...sampleResult(strengths, fixture.needsWinner, random) };
      competitions['results.enter'](competitionCalls['results.enter'].input.parse(result), context);
      continue;
    }
    const tie = competitions['competitions.get']({ id }, context).ties.find(({ required }) => required);
    if (!tie) return;
    const entrantIds = tie.entrants.map((entrant) => entrant.id);
    competitions['ties.decide']({ id, stage: tie.stage, entrantIds, method: 'lots' }, context);
  }
}

function loadSample(language: Language, context: Context): void {
  const { db } = context;
  const playerIds = SAMPLE_PLAYERS.map((name) => addSamplePlayer(sampleName(name, language), context));
  const strengthOf = (playerId = 0): number => 1 - playerIds.indexOf(playerId) / playerIds.length;
  const season = seasons['seasons.create'](
    { name: sampleName(translate(language, 'home:sampleNames.season'), language), bestOf: 2 },
    context,
  );
  markAsSample(db, 'seasons', season.id);

  for (const [seed, event] of SAMPLE_EVENTS.entries()) {
    const then = { db, now: context.now - event.daysAgo * DAY_MS };
    const input = competitionCalls['competitions.create'].input.parse({
      name: sampleName(translate(language, event.name), language),
      preset: event.preset,
      entrants: createRandom(seed).shuffled(playerIds).slice(0, event.entrants),
      seed,
      hall: { tables: ['real', 'real', 'real', 'real'] },
    });
    const { id } = competitions['competitions.create'](input, then);
    markAsSample(db, 'competitions', id);
    playOut(id, event.played ?? Infinity, strengthOf, then);
    if (event.played === undefined) seasons['seasons.addEvent']({ id: season.id, competitionId: id }, context);
  }
  markEndOfSampleHistory(db);
}

/** The club's own changes to the sample's competitions, and the events that tie a season of one to the other. */
function lossesOf(context: Context): Translated[] {
  const { db } = context;
  const [events, sampleSeasons] = [sampleIds(db, 'competitions'), sampleIds(db, 'seasons')];
  const nameOf = (id: number): string => competitionName(db, id)?.name ?? '';
  const last = lastSampleChange(db);
  const changes = events.flatMap((id) =>
    competitions['competitions.history']({ id, limit: Number.MAX_SAFE_INTEGER }, context)
      .filter((entry) => entry.id > last && entry.author !== 'app')
      .map(({ text }) => translated('home:sample.change', { name: nameOf(id), change: text })),
  );
  const ties = listSeasons(db).flatMap(({ id, name, competitionIds }) =>
    competitionIds
      .filter((event) => events.includes(event) !== sampleSeasons.includes(id))
      .map((event) => translated('home:sample.inSeason', { name: nameOf(event), season: name })),
  );
  return [...ties, ...changes];
}

function removeSample(context: Context): { playersKept: number } {
  const { db } = context;
  for (const id of sampleIds(db, 'seasons')) seasons['seasons.delete']({ id }, context);
  for (const id of sampleIds(db, 'competitions')) competitions['competitions.delete']({ id }, context);
  const kept = sampleIds(db, 'players').filter((id) => !deleteIfUnused(db, id));
  forgetSamples(db);
  return { playersKept: kept.length };
}

export const sampleHandlers: Handlers<typeof sampleCalls> = {
  'sample.state': (_, { db }) => sampleState(db),
  'sample.load': ({ language }, context) => {
    if (sampleState(context.db) !== 'loaded') loadSample(language, context);
    return null;
  },
  'sample.losses': (_, context) => lossesOf(context),
  'sample.remove': async ({ confirm }, { club, read, write }) => {
    const check = (context: Context): number => {
      const count = lossesOf(context).length;
      if (count > 0 && !confirm) throw refusal('sample-in-use');
      return count;
    };
    if (read(check) > 0) await club.backUp('before-removal');
    return write((context) => {
      check(context);
      return removeSample(context);
    });
  },
};
