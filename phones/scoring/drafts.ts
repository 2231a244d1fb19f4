import { dequal } from 'dequal';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import {
  amountOf,
  type Count,
  foulsIn,
  isUntouched,
  mergeCounts,
  withAmount,
  withGoals,
} from '../../core/api/pad-count.ts';
import { MOST_FOLLOWED, type SentFate } from '../../core/api/phone-link.ts';
import type { PhoneMessage, PhoneSays } from '../../core/api/phone-messages.ts';
import type { Score } from '../../core/club/competitions/score.ts';
import type { BySide, Decider } from '../../core/vocabulary.ts';
import { send, useLink } from '../link.ts';
import { randomKey } from '../random-key.ts';
import type { ReceivedMessage, ShownOffer, ShownRight } from '../received.ts';
import { language } from '../texts.ts';

/** A match that this phone has counted or sent. It stays, with the host's latest news of it, until it is put away. */
export interface ScoreDraft {
  readonly match: ShownOffer;
  readonly count: Count;
  readonly decider?: Decider;
  /** Set once the end of the match has been pressed. */
  readonly isEnded?: boolean;
  /** Set from when Send is pressed until the host has answered. */
  readonly sending?: { readonly id: string; readonly score: Score; readonly start?: ShownOffer['start'] };
  /** The id of a sent result that is done with, since the match is being counted again. */
  readonly closed?: number;
  /** Why the host has refused its result. */
  readonly problem?: string;
  /** It was begun in a rehearsal, and is dropped when that is over. */
  readonly isRehearsal?: true;
}

interface Drafts {
  readonly drafts: readonly ScoreDraft[];
}

type OldDraft = Omit<ScoreDraft, 'count'> & { count: { goals: BySide<number>; fouls: PhoneSays<'result'>['fouls'] } };

/** Before version 2 a draft held plain goals and fouls, and in version 0 each text in every language. */
function migrate(stored: unknown): Drafts {
  const old: OldDraft[] = JSON.parse(JSON.stringify(stored), (_, part) => part?.[language] ?? part?.en ?? part).drafts;
  const drafts = old.map(({ match, count: { goals, fouls }, sending }) => ({
    match: { ...match, change: null, sent: null, count: {} },
    count: fouls.reduce(
      (count, { side, kind }) => withAmount(count, `${kind} ${side}`, amountOf(count, `${kind} ${side}`) + 1),
      withGoals({}, goals),
    ),
    sending,
  }));
  return { drafts };
}

const STORAGE_KEY = `drafts ${location.pathname}${location.hash}`;

export const useDrafts = create<Drafts>()(
  persist((): Drafts => ({ drafts: [] }), { name: STORAGE_KEY, version: 2, migrate }),
);
// Scanning a code again opens a second tab, and both must show the same count.
addEventListener('storage', ({ key }) => key === STORAGE_KEY && useDrafts.persist.rehydrate());

export function stageOf({ match: { sent }, sending, closed }: ScoreDraft): 'counting' | 'sending' | SentFate {
  if (sending) return 'sending';
  return sent && sent.id !== closed ? sent.state : 'counting';
}

export const isEmpty = (draft: ScoreDraft): boolean =>
  stageOf(draft) === 'counting' && isUntouched(draft.count) && !draft.isEnded && !draft.problem;

export const isOf = ({ match }: ScoreDraft, other: Pick<ShownOffer, 'ticket'> | null): boolean =>
  match.ticket === other?.ticket;

export const isIdle = (view: ShownRight | null): boolean => view?.kind === 'off' || view?.kind === 'over';

export const keepOnly = (stays: (draft: ScoreDraft) => boolean): void =>
  void useDrafts.setState(({ drafts }) => ({ drafts: drafts.filter(stays) }));

export const discard = ({ match }: ScoreDraft): void => keepOnly((draft) => !isOf(draft, match));

export const keep = (draft: ScoreDraft): void =>
  void useDrafts.setState(({ drafts }) => {
    const { isRehearsal } = drafts.find((other) => isOf(other, draft.match)) ?? useLink.getState().view ?? {};
    return { drafts: [...drafts.filter((other) => !isOf(other, draft.match)), { ...draft, isRehearsal }] };
  });

/** Keeps a draft that the user has changed. What was said of its earlier result no longer applies. */
export const edit = (draft: ScoreDraft): void => keep({ ...draft, closed: draft.match.sent?.id, problem: undefined });

const resultOf = ({ match, count, sending }: ScoreDraft): PhoneMessage[] =>
  sending ? [{ type: 'result', ...sending, ticket: match.ticket, fouls: foulsIn(count) }] : [];

/** The results that have no receipt yet. The host counts each id once, however often it is sent. */
export const unconfirmed = (): PhoneMessage[] => useDrafts.getState().drafts.flatMap(resultOf);

const followed = ({ drafts }: Drafts): string[] => drafts.slice(-MOST_FOLLOWED).map(({ match }) => match.ticket);

/** What a phone says after `hello`, so that the host knows all that it has missed. */
export function draftsGreeting(): PhoneMessage[] {
  const tickets = followed(useDrafts.getState());
  return tickets.length > 0 ? [{ type: 'follow', tickets }, ...unconfirmed()] : [];
}

useDrafts.subscribe((now, before) => {
  const [tickets, known] = [followed(now), followed(before)];
  if (tickets.some((ticket) => !known.includes(ticket))) send({ type: 'follow', tickets });
});

export function submit(draft: ScoreDraft, score: Score): void {
  keepOnly((other) => stageOf(other) !== 'counted');
  edit({ ...draft, sending: { id: randomKey(), score, start: draft.match.start } });
  for (const result of unconfirmed()) send(result);
}

function withNews(draft: ScoreDraft, view: ShownRight): ScoreDraft {
  const news = view.followed.find((one) => isOf(draft, one));
  if (!news) return draft;
  const wasNotTaken = stageOf(draft) === 'dismissed' || stageOf(draft) === 'undone';
  // Another phone may have begun to count the match again.
  const closed = wasNotTaken && !dequal(draft.match.count, news.count) ? draft.match.sent?.id : draft.closed;
  return { ...draft, match: { ...draft.match, ...news }, count: mergeCounts(draft.count, news.count), closed };
}

export function hearOfDrafts(message: ReceivedMessage): void {
  const { drafts } = useDrafts.getState();
  if (message.type === 'view') {
    const left = drafts.filter(({ isRehearsal }) => !isRehearsal || message.view.isRehearsal);
    useDrafts.setState({ drafts: left.map((draft) => withNews(draft, message.view)) });
  }
  if (message.type !== 'receipt' && message.type !== 'refused') return;
  const draft = drafts.find(({ sending }) => sending && sending.id === message.id);
  if (!draft) return;
  // While nothing can be sent the page says so itself, and that passes when the pads are on again.
  const problem = message.type === 'refused' && !isIdle(useLink.getState().view) ? message.refusal.text : undefined;
  keep({ ...draft, sending: undefined, isEnded: false, problem });
}
