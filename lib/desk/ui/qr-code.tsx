import type { ReactNode } from 'react';
import { encode } from 'uqr';

/** The standard asks for four blank modules all round. */
const QUIET_ZONE = 4;

export function QrCode({ url }: { url: string }): ReactNode {
  const { data, size } = encode(url, { ecc: 'M', border: QUIET_ZONE });
  const path = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label={url} shapeRendering="crispEdges">
      <path d={path.join('')} />
    </svg>
  );
}
