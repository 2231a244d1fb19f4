import type { KitName } from '../../core/club/kit.ts';
import type { BySide } from '../../core/vocabulary.ts';

/** The two sides as a report shows them. */
export type Teams = BySide<{ readonly name: string; readonly kit: KitName }>;
