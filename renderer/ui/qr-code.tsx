import { type ReactNode, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { encode } from 'uqr';

/** Scanners need a light margin round the code. */
const QUIET_ZONE = 3;

export function QrCode({ url }: { url: string }): ReactNode {
  const { t } = useTranslation('hall');
  const { size, data } = useMemo(() => encode(url, { border: QUIET_ZONE }), [url]);
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg role="img" aria-label={t('qr', { url })} viewBox={`0 0 ${size} ${size}`}>
      <rect width={size} height={size} rx={1} fill="#fff" />
      <path d={squares.join('')} fill="#000" shapeRendering="crispEdges" />
    </svg>
  );
}
