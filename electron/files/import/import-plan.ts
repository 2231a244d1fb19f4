import type { ImportRequest } from '../../../core/api/files.ts';
import type { ImportPreview } from '../../../core/files/importing.ts';
import type { Db } from '../../../db/connection.ts';
import { namesKnownTo, recordImport } from '../../../db/imports.ts';
import { ensurePlayers, listPlayers } from '../../../db/players.ts';
import { meetingsIn } from '../have-met.ts';
import type { Reading } from '../read/read-file.ts';
import type { ReadFixture } from '../read/results.ts';
import { planLeague } from './league-plan.ts';
import { resolveNames } from './resolve-names.ts';
import { findTarget } from './target-league.ts';

/** What importing would do to the club as it is now. The preview and the import itself share it, so they cannot differ. */
export interface ImportPlan {
  readonly preview: ImportPreview;
  /** Refuses if there is a problem. Returns the league's id, or null for a player list. */
  store(db: Db, now: number): number | null;
}

function withClubNames({ fixtures, findings }: Reading, stored: ReadonlyMap<string, string>): ReadFixture[] {
  return fixtures.map((fixture) => {
    const [home = fixture.home, away = fixture.away] = [stored.get(fixture.home), stored.get(fixture.away)];
    if (home === away) {
      findings.problem(fixture.place, {
        code: 'plays-himself',
        en: `“${fixture.home}” and “${fixture.away}” play each other, so they cannot be one player`,
        de: `„${fixture.home}“ und „${fixture.away}“ spielen gegeneinander und können daher nicht ein Spieler sein`,
      });
    }
    return { ...fixture, home, away };
  });
}

export function planImport(db: Db, reading: Reading, request: ImportRequest): ImportPlan {
  const { content, worksheets, findings } = reading;
  const target = content === 'results' ? findTarget(db, request, findings) : null;
  const { stored, players, offers } = resolveNames(reading.names, {
    club: listPlayers(db),
    remembered: target?.league ? namesKnownTo(db, target.league.id) : new Map(),
    merges: request.merges,
    haveMet: meetingsIn(reading.fixtures),
  });
  const league = target && planLeague(withClubNames(reading, stored), target, request, findings);
  const [problems, notices] = [{ ...findings.problems }, { ...findings.notices }];
  return {
    preview: { content, worksheets, problems, notices, players, offers, league: league?.preview ?? null },
    store(writable, now) {
      findings.insistOnNoProblem();
      ensurePlayers(
        writable,
        players.map(({ name }) => name),
      );
      if (!league) return null;
      const id = league.store(writable, now);
      recordImport(writable, id, target.file, stored);
      return id;
    },
  };
}
