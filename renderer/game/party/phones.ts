import type { PhoneControls, PhoneSeat } from '../../../core/api/controllers.ts';
import type { PartyPersonId } from '../../../core/game/party/turn.ts';
import { phrase } from '../../../core/text/phrase.ts';
import type { Party } from './party.ts';
import { peopleHere } from './people.ts';

export const phoneOf = (id: PartyPersonId): string => `person-${id}`;

/** Who is called to the table, and who follows. The first of those called presses Go. */
export interface PartyCall {
  readonly called: readonly PartyPersonId[];
  readonly next: readonly (PartyPersonId | null)[];
}

function controlsFor(id: PartyPersonId, { called, next }: PartyCall): PhoneControls {
  const prompt = called.includes(id) ? 'called' : next.includes(id) ? 'next' : 'watch';
  return {
    prompt: phrase(`party:phone.${prompt}`),
    score: null,
    isOnTurn: called.includes(id),
    isPaused: false,
    drag: null,
    mayKick: false,
    mayShape: false,
    dives: null,
    buttons: called[0] === id ? [{ action: 'kick', label: phrase('party:card.go') }] : [],
  };
}

/** What everybody's phone shows while he is not at the table. Without a call, no game is under way. */
export const phonesOf = (party: Party, call?: PartyCall): PhoneSeat[] =>
  (party.hasPhones ? peopleHere(party) : []).map(({ id, name, kit }) => ({
    seat: phoneOf(id),
    name,
    kit,
    controls: call ? controlsFor(id, call) : null,
  }));
