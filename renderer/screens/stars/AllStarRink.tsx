import './stars.css';
import type { ReactNode } from 'react';
import type { Point } from '../../../core/match/geometry.ts';
import { isGoalie, type StarRow } from '../../../core/stats/awards.ts';
import { t } from '../../app/text.ts';
import { Portrait } from '../../art/Portrait.tsx';
import { OnRink, RinkDiagram } from '../../art/RinkDiagram.tsx';
import { figureText, meritLine } from './figures.ts';
import { PlayerLink } from './links.tsx';

const GOAL: Point[] = [{ x: -490, y: 0 }];
const DEFENCE: Point[] = [
  { x: -175, y: 195 },
  { x: -175, y: -195 },
];
/** The centre first. */
const ATTACK: Point[] = [
  { x: 135, y: 0 },
  { x: 455, y: 195 },
  { x: 455, y: -195 },
];

export function AllStarRink({ stars }: { stars: readonly StarRow[] }): ReactNode {
  const forwards = stars.filter(({ position }) => position !== 'G' && position !== 'D');
  const lineOrder = ['C', 'F', 'LW', 'RW'];
  const lines: [Point[], StarRow[]][] = [
    [GOAL, stars.filter(isGoalie)],
    [DEFENCE, stars.filter(({ position }) => position === 'D')],
    [ATTACK, forwards.sort((a, b) => lineOrder.indexOf(a.position) - lineOrder.indexOf(b.position))],
  ];
  return (
    <RinkDiagram className="stars-rink">
      {lines.flatMap(([places, players]) =>
        players.map((star, index) => (
          <OnRink key={`${star.position} ${star.playerId}`} {...(places[index] as Point)}>
            <div className="stars-all-star">
              <Portrait playerId={star.playerId} kit={star.team.kit} goalie={isGoalie(star)} size={5} />
              <div className="stars-plate">
                <PlayerLink player={star} team={star.team} />
                <small className="muted">{meritLine(star)}</small>
                <small>
                  {t('stats.player.figure.gameScore')} <b>{figureText(star.gameScore, 'hundredths')}</b>
                </small>
              </div>
            </div>
          </OnRink>
        )),
      )}
    </RinkDiagram>
  );
}
