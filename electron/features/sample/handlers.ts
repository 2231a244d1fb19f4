import type { sampleCalls } from '../../../core/api/sample.ts';
import { refusal } from '../../../core/refusal.ts';
import { type Phrase, phrase } from '../../../core/text/phrase.ts';
import { readClubDetails } from '../../../db/club-details.ts';
import { deleteForGood } from '../../../db/competitions/deleted.ts';
import { competitionName, listPlayers } from '../../../db/players.ts';
import { forgetSamples, lastSampleChange, sampleCategories, sampleIds, sampleState } from '../../../db/sample.ts';
import { deleteSeason, listSeasons } from '../../../db/seasons.ts';
import type { Context, Handlers } from '../../context.ts';
import { clubHandlers } from '../club/handlers.ts';
import { deleteCompetition, releaseSides } from '../competitions/delete.ts';
import { competitionHandlers as competitions } from '../competitions/handlers.ts';
import { deleteIfUnused } from '../players/delete.ts';
import { loadSample } from './load-sample.ts';

/** The club's own changes to the sample's competitions, and the events that tie a season of one to the other. */
function lossesOf(context: Context): Phrase[] {
  const { db } = context;
  const events = sampleIds(db, 'competitions').filter((id) => competitionName(db, id));
  const sampleSeasons = sampleIds(db, 'seasons');
  const nameOf = (id: number): string => competitionName(db, id)?.name ?? '';
  const last = lastSampleChange(db);
  const changes = events.flatMap((id) =>
    competitions['competitions.history']({ id, limit: Number.MAX_SAFE_INTEGER }, context)
      .filter((entry) => entry.id > last && entry.author !== 'app')
      .map(({ text }) => phrase('home:sample.change', { name: nameOf(id), change: text })),
  );
  const ties = listSeasons(db).flatMap(({ id, name, competitionIds }) =>
    competitionIds
      .filter((event) => events.includes(event) !== sampleSeasons.includes(id))
      .map((event) => phrase('home:sample.inSeason', { name: nameOf(event), season: name })),
  );
  return [...ties, ...changes];
}

function removeSample(context: Context): { playersKept: number } {
  const { db } = context;
  for (const id of sampleIds(db, 'seasons')) deleteSeason(db, id);
  for (const id of sampleIds(db, 'competitions')) {
    releaseSides(context, id);
    if (competitionName(db, id)) deleteCompetition(context, id);
    deleteForGood(db, id);
  }
  const kept = sampleIds(db, 'players').filter((id) => !deleteIfUnused(db, id));
  const inUse = new Set(listPlayers(db).flatMap(({ categories }) => categories));
  const unused = readClubDetails(db).categories.filter((name) => !inUse.has(name));
  for (const name of sampleCategories(db))
    if (unused.includes(name)) clubHandlers['categories.remove']({ name }, context);
  forgetSamples(db);
  return { playersKept: kept.length };
}

export const sampleHandlers: Handlers<typeof sampleCalls> = {
  'sample.state': (_, { db }) => sampleState(db),
  'sample.load': ({ language }, context) => {
    if (sampleState(context.db) !== 'loaded') loadSample(language, context);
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
