import type { ReactElement } from 'react';
import type { BallColourPair } from '../../../core/api/scene-settings.ts';
import { BALL_PAINTS } from './ball-paints.ts';

export function BallPicture({ pair }: { readonly pair: BallColourPair }): ReactElement {
  return (
    <svg viewBox="0 0 20 20" width="1.2em" height="1.2em" aria-hidden="true">
      <path d="M1 10 5.5 2.2h9L19 10z" fill={BALL_PAINTS[pair].white} />
      <path d="M1 10l4.5 7.8h9L19 10z" fill={BALL_PAINTS[pair].black} />
      <path d="M1 10 5.5 2.2h9L19 10l-4.5 7.8h-9z" fill="none" stroke="var(--line-strong)" />
    </svg>
  );
}
