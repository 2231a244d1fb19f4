import type { CommandKind, SentCommand } from '../../../core/club/competitions/changes/command.ts';
import { happens } from '../chance.ts';
import { makeChange } from '../change.ts';
import type { Life, WalkAction } from '../life.ts';
import type { Snapshot } from '../snapshot.ts';
import { drawCommands } from './draws.ts';
import { entryCommands } from './entries.ts';
import { eventCommands } from './events.ts';
import { leagueCommands } from './league.ts';
import type { Choosers } from './order.ts';
import { resultCommands } from './results.ts';
import { setupCommands } from './setup.ts';

/** A kind of command that is missing here fails the type check. */
const CHOOSERS: Choosers = {
  ...setupCommands,
  ...entryCommands,
  ...drawCommands,
  ...resultCommands,
  ...leagueCommands,
  ...eventCommands,
};

/** The competitions in hand, in any order. One that is finished is mostly left alone. */
export async function someInHand({ office, random }: Life): Promise<Snapshot[]> {
  const all = await office.lookAt(random.shuffled([...office.inHand]));
  return all.filter(({ view }) => view.status !== 'finished' || happens(random, 0.15));
}

/** One time in ten a second person acts, on what he saw some steps ago. */
export function someScreen({ random, secondScreens }: Life, current: Snapshot): Snapshot {
  const seen = (happens(random, 0.1) && secondScreens.get(current.view.id)) || current;
  if (happens(random, 0.3)) secondScreens.set(current.view.id, current);
  return seen;
}

async function command(life: Life, kind: CommandKind): Promise<boolean> {
  for (const current of await someInHand(life)) {
    const seen = someScreen(life, current);
    const order = CHOOSERS[kind].choose(life, seen);
    if (!order) continue;
    const [{ id, name }, sent] = [seen.view, { kind, ...order.fields } as SentCommand];
    life.judge.doing = () => `${name}, ${JSON.stringify(sent)}`;
    return makeChange(life, {
      ...order,
      kind,
      seen,
      send: (sender) => life.office.call('competitions.change', { id, saw: null, ...sender, command: sent }),
    });
  }
  return false;
}

export const COMMAND_ACTIONS = new Map(
  Object.entries(CHOOSERS).map(([kind, { weight }]): [string, WalkAction] => [
    kind,
    { weight, take: (life) => command(life, kind as CommandKind) },
  ]),
);
