import { z } from 'zod';
import { phrase } from '../../../text/phrase.ts';
import { anyStage, batchesByRound, type StageFormat } from './stage-format.ts';

export const openEveningStage = anyStage.extend({
  kind: z.literal('open-evening'),
  /** Doubles, with partners drawn anew for each match. */
  partners: z.boolean().default(false),
});

/** Nothing is laid out in advance: `match-day/evening.ts` makes each match when a table is free. */
export const openEvening = ({ partners }: z.output<typeof openEveningStage>): StageFormat => ({
  hasTable: true,
  allMeet: false,
  groups: 1,
  evening: { partners },
  describe: () => phrase(`tournament:format.open-evening.${partners ? 'partners' : 'singles'}`),
  describeSeeding: () => [],
  layOut: (_list, _stage, order) => [order.map(({ entrant }) => entrant)],
  join: () => {},
  expectedBatches: () => [],
  openBatches: ({ fixtures, playOffs }) => batchesByRound([...fixtures, ...playOffs]),
  roundName: () => phrase('tournament:format.open-evening.name'),
});
