import type { rehearsalCalls } from '../../../core/api/rehearsal.ts';
import { refusal } from '../../../core/refusal.ts';
import type { Handlers } from '../../context.ts';
import type { Host, Rehearsing } from '../../host.ts';

function rehearsalsOf({ rehearsals }: Host): Rehearsing {
  if (rehearsals) return rehearsals;
  throw refusal('rehearsal-app-only');
}

export const rehearsalHandlers: Handlers<typeof rehearsalCalls> = {
  'rehearsal.status': (_, { host }) => host.rehearsals?.status() ?? null,
  'rehearsal.begin': ({ id }, { host }) => rehearsalsOf(host).begin(id),
  'rehearsal.play': ({ toTheEnd }, { host }) => rehearsalsOf(host).play(toTheEnd),
  'rehearsal.end': (_, { host }) => rehearsalsOf(host).end(),
};
