import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import type { RunningScore, SentState } from '../../core/api/phone-link.ts';
import type { PhoneMessage } from '../../core/api/phone-messages.ts';
import type { Score } from '../../core/club/competitions/score.ts';
import { send } from '../link.ts';
import type { ReceivedMessage, ShownOffer } from '../received.ts';
import { language } from '../texts.ts';

/** A match that is being counted on this phone. It stays until the host has given a receipt for it. */
export interface ScoreDraft {
  readonly match: ShownOffer;
  readonly count: RunningScore;
  /** Set once Send has been pressed. */
  readonly sending?: { readonly id: string; readonly score: Score };
  readonly problem?: string;
}

interface Drafts {
  readonly drafts: readonly ScoreDraft[];
  readonly receipt: { readonly state: SentState; readonly result: string } | null;
}

const STORAGE_KEY = `drafts ${location.pathname}${location.hash}`;

export const useDrafts = create<Drafts>()(
  persist((): Drafts => ({ drafts: [], receipt: null }), {
    name: STORAGE_KEY,
    partialize: ({ drafts }) => ({ drafts }),
    version: 1,
    // A stored draft of version 0 holds each text in every language.
    migrate: (old) => JSON.parse(JSON.stringify(old), (_, part) => part?.[language] ?? part?.en ?? part),
  }),
);
// Scanning a code again opens a second tab, and both must show the same count.
addEventListener('storage', ({ key }) => key === STORAGE_KEY && useDrafts.persist.rehydrate());

export const NO_SCORE: RunningScore = { goals: { home: 0, away: 0 }, fouls: [] };

const without = (ticket: string): ScoreDraft[] =>
  useDrafts.getState().drafts.filter(({ match }) => match.ticket !== ticket);

export const keep = (draft: ScoreDraft): void =>
  void useDrafts.setState({ drafts: [...without(draft.match.ticket), draft], receipt: null });

export const discard = (ticket: string): void => void useDrafts.setState({ drafts: without(ticket) });

export const resultText = ({ match: { names }, count: { goals } }: ScoreDraft): string =>
  `${names.home} ${goals.home}:${goals.away} ${names.away}`;

const resultOf = ({ match, count, sending }: ScoreDraft): PhoneMessage[] =>
  sending ? [{ type: 'result', ...sending, ticket: match.ticket, fouls: count.fouls }] : [];

/** The results that have no receipt yet. The host counts each id once, however often it is sent. */
export const unconfirmed = (): PhoneMessage[] => useDrafts.getState().drafts.flatMap(resultOf);

export function submit({ match, count }: ScoreDraft, score: Score): void {
  // `randomUUID` is missing on a page that comes without TLS.
  keep({ match, count, sending: { id: crypto.getRandomValues(new Uint32Array(4)).join('-'), score } });
  for (const result of unconfirmed()) send(result);
}

export function hearReceipt(message: ReceivedMessage): void {
  // Once the organiser has decided, the view says what became of it.
  if (message.type === 'view' && useDrafts.getState().receipt?.state === 'waiting' && message.view.kind === 'pad')
    useDrafts.setState({ receipt: null });
  if (message.type !== 'receipt' && message.type !== 'refused') return;
  const draft = useDrafts.getState().drafts.find(({ sending }) => sending && sending.id === message.id);
  if (!draft) return;
  if (message.type === 'refused') keep({ match: draft.match, count: draft.count, problem: message.refusal.text });
  else
    useDrafts.setState({
      drafts: without(draft.match.ticket),
      receipt: { state: message.state, result: resultText(draft) },
    });
}
