import { kickBy, type PartyRules, pointsOf } from '../turn.ts';

export const STATION_NAMES = ['near-ring', 'open-corner', 'far-ring', 'lob', 'corner'] as const;
export type StationName = (typeof STATION_NAMES)[number];

export const KICKS_A_STATION = 2;

/** Everybody has the same kicks. Whoever joins late makes up the stations that he has missed. */
export const targets: PartyRules = {
  next(turns, present) {
    const due = present.map((id) => {
      const kicks = turns.filter(({ home }) => home === id).length;
      return kickBy(id, Math.floor(kicks / KICKS_A_STATION), kicks % KICKS_A_STATION);
    });
    const [first] = due.toSorted((a, b) => b.step - a.step || a.round - b.round);
    return first && first.round < STATION_NAMES.length ? first : null;
  },
  figures: (turns, id) => [pointsOf(turns, id)],
  rounds: () => STATION_NAMES.length,
  outcomes: [{ home: 0, away: 0 }],
};
