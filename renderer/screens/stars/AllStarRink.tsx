import './stars.css';
import type { ReactNode } from 'react';
import type { Point } from '../../../core/match/geometry.ts';
import { linesOf } from '../../../core/stats/all-star-lines.ts';
import { isGoalie, type StarRow } from '../../../core/stats/awards.ts';
import { t } from '../../app/text.ts';
import { Portrait } from '../../art/Portrait.tsx';
import { OnRink, RinkDiagram } from '../../art/RinkDiagram.tsx';
import { PlayerLink } from '../../ui/tables/links.tsx';
import { meritLine, numberText } from '../../ui/tables/numbers.ts';

const GOAL: Point[] = [{ x: -490, y: 0 }];
const DEFENCE: Point[] = [
  { x: -175, y: 195 },
  { x: -175, y: -195 },
];
const ATTACK: Point[] = [
  { x: 455, y: 195 },
  { x: 135, y: 0 },
  { x: 455, y: -195 },
];

export function AllStarRink({ stars }: { stars: readonly StarRow[] }): ReactNode {
  const { goal, defence, attack } = linesOf(stars, ({ position }) => position);
  const lines: [Point[], StarRow[]][] = [
    [GOAL, goal],
    [DEFENCE, defence],
    [ATTACK.slice(attack.length === 1 ? 1 : 0), attack],
  ];
  return (
    <RinkDiagram className="stars-rink">
      {lines.flatMap(([places, players]) =>
        players.map((star, index) => (
          <OnRink key={`${star.position} ${star.playerId}`} {...(places[index] as Point)}>
            <div className="stars-all-star">
              <Portrait player={{ ...star, id: star.playerId }} kit={star.team.kit} goalie={isGoalie(star)} size={5} />
              <div className="stars-plate">
                <PlayerLink player={star} team={star.team} />
                <small className="muted">{meritLine(star)}</small>
                <small>
                  {t('stats.column.gameScore.name')} <b>{numberText(star.gameScore, 'hundredths')}</b>
                </small>
              </div>
            </div>
          </OnRink>
        )),
      )}
    </RinkDiagram>
  );
}
