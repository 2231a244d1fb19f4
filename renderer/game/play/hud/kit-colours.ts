import type { CSSProperties } from 'react';
import { KITS, type KitName } from '../../../../core/kit.ts';

/** Gives an element's styles `--shirt` and `--ink`. */
export const kitColours = (kit: KitName): CSSProperties =>
  ({ '--shirt': KITS[kit].shirt, '--ink': KITS[kit].ink }) as CSSProperties;
