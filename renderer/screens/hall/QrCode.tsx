import { type ReactNode, useMemo } from 'react';
import { encode } from 'uqr';
import { t } from '../../app/text.ts';

/** The white round the code, in modules, which a camera needs against a dark page. */
const QUIET_ZONE = 3;

export function QrCode({ url }: { url: string }): ReactNode {
  const { size, data } = useMemo(() => encode(url, { border: QUIET_ZONE }), [url]);
  const path = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg className="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t('hall.publish.code')}>
      <path d={path} shapeRendering="crispEdges" />
    </svg>
  );
}
