import type { CallName, Contract } from '../../../core/api/contract.ts';
import type { WalkAction } from '../life.ts';

/** Every call that is not declared to be a mere read. */
type ActiveCall = { [Name in CallName]: Contract[Name]['kind'] extends 'read' ? never : Name }[CallName];

const LOOKS = 'It only looks.';
const WINDOWS = 'It is about windows and dialogs, and stores nothing.';
const LISTENER = 'It opens or closes a port. The walk talks to pads and desks without one.';
const CONTROLLERS = 'It lets a phone steer a match on screen, and stores nothing.';
const LAPTOP = 'It is about the laptop, and changes nothing in the club.';
const PRACTICE = 'Drills and puzzles are in no outlet.';
const LOST = 'It is for a database that cannot be opened.';

/** The calls that have no action, and why. */
const NO_ACTION = {
  'competitions.change': 'Each kind of command has an action of its own.',
  'settings.change': 'Settings are in no outlet.',
  'practice.score': PRACTICE,
  'practice.try': PRACTICE,
  'hall.bestGoals': LOOKS,
  'hall.live': LOOKS,
  'hall.isBusy': LOOKS,
  'hall.phones': LOOKS,
  'rehearsal.status': LOOKS,

  'safety.status': LOOKS,
  'safety.likelyFolders': LOOKS,
  'desktop.saveFile': WINDOWS,
  'desktop.openFile': WINDOWS,
  'desktop.chooseFolder': WINDOWS,
  'desktop.setMatchLive': WINDOWS,
  'desktop.showOnBoard': WINDOWS,
  'desktop.toggleBoardFullscreen': WINDOWS,
  'hall.startPhones': LISTENER,
  'hall.resumePhones': LISTENER,
  'hall.stopPhones': LISTENER,
  'safety.chooseCopy': LAPTOP,
  'safety.retry': LOST,
  'safety.startAfresh': LOST,
  'controllers.hold': CONTROLLERS,
  'controllers.pass': CONTROLLERS,
  'controllers.list': CONTROLLERS,
  'controllers.start': CONTROLLERS,
  'controllers.revoke': CONTROLLERS,
} satisfies Partial<Record<ActiveCall, string>>;

type ClubCall = Exclude<ActiveCall, keyof typeof NO_ACTION>;

/** For each call its action, or else the call whose action makes it along the way. */
export type Actions = { readonly [Name in ClubCall]: WalkAction | { readonly partOf: ClubCall } };
