import { dequal } from 'dequal';
import type { Division } from '../../../core/club/competitions/setup.ts';
import type { CompetitionData } from '../../../core/club/competitions/views/competition-data.ts';
import { refusal } from '../../../core/refusal.ts';
import { loadData } from '../../../db/competitions/competition-data.ts';
import { divisionBelow, divisionsAround } from '../../../db/competitions/leagues.ts';
import { loadSetup } from '../../../db/competitions/store.ts';
import type { Db } from '../../../db/connection.ts';

/** Promotion and relegation need a first stage with a single table. */
function tableOf({ state }: CompetitionData): readonly unknown[] {
  const [table, ...others] = state.stages[0]?.tables ?? [];
  if (table && others.length === 0) return table;
  throw refusal('no-division/table', { name: state.competition.setup.name });
}

export function checkDivision(db: Db, id: number, { above, up, down }: Division): void {
  const [lower, upper] = [loadData(db, id), loadData(db, above)];
  const { name, playedBy } = upper.state.competition.setup;
  const chain = divisionsAround(db, id);
  const other = divisionBelow(db, above) ?? id;
  if (chain.slice(chain.indexOf(id)).includes(above)) throw refusal('no-division/circle', { name });
  if (other !== id) throw refusal('no-division/taken', { name, other: loadSetup(db, other).name });
  if (!dequal(playedBy, lower.state.competition.setup.playedBy)) throw refusal('no-division/kind', { name });
  const moving = [
    [lower, up + (lower.exchange?.down ?? 0)],
    [upper, down + (upper.exchange?.up ?? 0)],
  ] as const;
  for (const [data, count] of moving)
    if (count > tableOf(data).length) throw refusal('no-division/places', { name: data.state.competition.setup.name });
}
