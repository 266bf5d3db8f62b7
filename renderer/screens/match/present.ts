import type { MatchEvent } from '../../../core/match/events.ts';
import { figureIndex, type Side } from '../../../core/match/sides.ts';
import type { Frame } from '../../../core/match/view.ts';
import { t } from '../../app/text.ts';
import type { RinkPainter } from '../../rink/painter.ts';
import { sound } from '../../sound/sound.ts';

/** Shows and sounds one step's events. Each of `people` is told how a stroke was timed, which says more than a whiff. */
export function present(
  events: readonly MatchEvent[],
  frame: Frame,
  people: readonly Side[],
  painter: RinkPainter,
): void {
  for (const event of events) {
    const isVerdict = event.kind === 'oneTimer' || event.kind === 'whiff';
    painter.show(event);
    sound.play(event, painter.orientation());
    if (!isVerdict || !people.includes(event.side)) continue;
    const isTimed = events.some((other) => other.kind === 'oneTimer' && other.side === event.side);
    if (event.kind === 'whiff' && isTimed) continue;
    const at = frame.figures[figureIndex(event.side, event.slot)] ?? frame.puck;
    const verdict = event.kind === 'oneTimer' ? event.timing : 'whiff';
    painter.remark({ side: event.side, at, text: t(`play.match.verdict.${verdict}`), isPraise: verdict === 'good' });
  }
}
