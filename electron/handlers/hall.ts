import type { hallCalls } from '../../core/api/hall.ts';
import { Refusal } from '../../core/refusal.ts';
import type { Host, Phones } from '../host.ts';
import type { Handlers } from './context.ts';

function phonesOf({ phones }: Host): Phones {
  if (phones) return phones;
  throw new Refusal('app-only', {
    en: 'The page for phones needs the running app.',
    de: 'Die Seite für Handys braucht die laufende App.',
  });
}

export const hallHandlers: Handlers<typeof hallCalls> = {
  'hall.phones': (_, { host }) => phonesOf(host).status(),
  'hall.startPhones': async ({ competitionId, address }, { host }) => {
    await phonesOf(host).start(competitionId, address);
    return null;
  },
  'hall.stopPhones': async (_, { host }) => {
    await phonesOf(host).stop();
    return null;
  },
};
