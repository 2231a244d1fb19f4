import type { hallCalls } from '../../../core/api/hall.ts';
import { refusal } from '../../../core/refusal.ts';
import { hasRunningClock } from '../../../db/competitions/clocks.ts';
import type { Handlers } from '../../context.ts';
import type { Host, Phones } from '../../host.ts';
import { bestGoalsOfDay } from './best-goals.ts';
import { liveView } from './live-view.ts';
import { boardData } from './views.ts';

export function phonesOf({ phones }: Host): Phones {
  if (phones) return phones;
  throw refusal('app-only');
}

export const hallHandlers: Handlers<typeof hallCalls> = {
  'hall.board': ({ id }, context) => boardData(context, id),
  'hall.bestGoals': ({ id }, context) => bestGoalsOfDay(context, id),
  'hall.live': ({ id }, context) => liveView(context, id),
  'hall.isBusy': (_, { host, read }) =>
    Boolean(host.phones?.status().serving) || read(({ db, now }) => hasRunningClock(db, now)),
  'hall.phones': (_, { host }) => phonesOf(host).status(),
  'hall.startPhones': ({ competitionId, address }, { host }) => phonesOf(host).start(competitionId, address),
  'hall.resumePhones': (_, { host }) => phonesOf(host).serveAgain(),
  'hall.stopPhones': (_, { host }) => phonesOf(host).stop(),
};
