import type { KitName } from '../../../core/kit.ts';
import type { BySide } from '../../../core/vocabulary.ts';

/** The two sides as a report shows them. With an `id`, the name leads to the player's page. */
export type Teams = BySide<{ readonly name: string; readonly kit: KitName; readonly id?: number }>;
