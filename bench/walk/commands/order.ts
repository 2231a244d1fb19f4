import type { CommandKind, FieldsOf } from '../../../core/club/competitions/changes/command.ts';
import type { TriedChange } from '../change.ts';
import type { Life } from '../life.ts';
import type { Snapshot } from '../snapshot.ts';

/** One command, with what it is meant to do. */
export interface Order<Kind extends CommandKind>
  extends Pick<TriedChange, 'aimedAt' | 'undoes' | 'note' | 'noteInEvent'> {
  readonly fields: FieldsOf<Kind>;
}

interface Chooser<Kind extends CommandKind> {
  /** How often it is tried, compared with the other actions. One that seldom has an occasion needs a high weight. */
  readonly weight: number;
  /** Chooses from what is on the screen. The order may be one that the app must refuse. */
  choose(life: Life, seen: Snapshot): Order<Kind> | undefined;
}

export type Choosers = { readonly [Kind in CommandKind]: Chooser<Kind> };
