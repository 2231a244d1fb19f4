import { dequal } from 'dequal';
import type { Competition } from '../competition.ts';
import { scheduleOn } from '../schedule.ts';
import { chosen } from '../usual.ts';
import type { Elsewhere } from './elsewhere.ts';

/** A side competition has the tables and days of the main one. It is the same object if it has them already. */
export function withHallOfEvent(competition: Competition, elsewhere: Elsewhere | undefined): Competition {
  const { setup } = competition;
  // Its main competition is deleted, or has become a side competition itself.
  if (!elsewhere) return setup.partOf ? { ...competition, setup: { ...setup, partOf: undefined } } : competition;
  if (!elsewhere.main) return competition;
  const [{ tables }, schedule] = [elsewhere.main.hall, scheduleOn(elsewhere.main, setup.date)];
  const own = chosen(setup, 'tables');
  return own === setup && dequal([tables, schedule], [setup.hall.tables, setup.schedule])
    ? competition
    : { ...competition, setup: { ...own, hall: { ...setup.hall, tables }, schedule } };
}
