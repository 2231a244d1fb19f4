import { happens, pick } from '../chance.ts';
import type { Choosers } from './order.ts';

export const eventCommands = {
  'events.join': {
    weight: 8,
    choose({ random, office }, { view }) {
      const other = pick(random, [...office.inHand]);
      return { fields: { mainId: view.setup.partOf && happens(random, 0.4) ? null : (other ?? null) } };
    },
  },
  'events.arrange': {
    weight: 8,
    choose: ({ random, serial }, { view: { event } }) =>
      event && {
        fields: { name: `Masters ${serial()}`, order: random.shuffled(event.competitions.map(({ id }) => id)) },
      },
  },
  'hall.announce': {
    weight: 4,
    choose: ({ random, serial }) => ({ fields: { text: happens(random, 0.3) ? '' : `Lunch at ${serial()}` } }),
  },
} satisfies Partial<Choosers>;
