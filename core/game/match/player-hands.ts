import type { Side } from '../../vocabulary.ts';
import type { HelpLevel } from './help.ts';
import type { KeeperHand } from './keeper-hand.ts';
import type { KeeperHelp } from './keeper-help.ts';
import type { KickerHand } from './kicker-hand.ts';

export interface PlayerHands {
  readonly side: Side;
  readonly help: HelpLevel;
  readonly kicker: KickerHand;
  readonly keeper: KeeperHand;
  readonly keeperHelp: KeeperHelp;
}
