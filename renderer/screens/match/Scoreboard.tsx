import type { ReactNode } from 'react';
import { type SeatName, sideAt } from '../../../core/match/seats.ts';
import { SIDES, type Side } from '../../../core/match/sides.ts';
import type { MatchSheet } from '../../../core/teams/sheet.ts';
import { useSettings } from '../../app/settings.ts';
import { nameOf, t } from '../../app/text.ts';
import { Jersey } from '../../art/Jersey.tsx';
import { Portrait } from '../../art/Portrait.tsx';
import { TeamBadge } from '../../art/TeamBadge.tsx';
import { SEAT_COLOURS } from '../../art/theme.ts';
import { seatsOf } from '../../input/devices.ts';
import { Caps } from '../../input/KeysOf.tsx';
import { Button } from '../../ui/Button.tsx';
import { type Board, clockText, kitsOf, type ShownGoal } from './board.ts';
import { assistsOf, playedBy, scorerOf } from './wording.ts';
import './scoreboard.css';

const LAST_SECONDS = 30;

interface BoardProps {
  sheet: MatchSheet;
  board: Board;
}

/** The score and the clock, always in view above the ice. */
export function ScoreStrip({ sheet, board: { score, clock, overtime } }: BoardProps): ReactNode {
  const kits = kitsOf(sheet);
  const [home, away] = SIDES.map((side) => (
    <div key={side} className="score-team" data-side={side} style={{ borderColor: kits[side].base }}>
      <TeamBadge team={sheet[side].team} size={1.7} />
      <span className="truncated">{sheet[side].team.code ?? nameOf(sheet[side].team)}</span>
      <output className="headline" aria-label={nameOf(sheet[side].team)}>
        {score[side]}
      </output>
    </div>
  ));
  return (
    <div className="score-strip">
      {home}
      <div className="score-clock" role="timer" data-urgent={overtime || clock <= LAST_SECONDS}>
        {overtime && <small>{t('play.match.overtimeShort')} </small>}
        {clockText(clock)}
      </div>
      {away}
    </div>
  );
}

interface ScoreboardProps extends BoardProps {
  onSubstitute(side: Side): void;
}

/** Slides over the edge of the ice for a face-off, a goal and the end. */
export function Scoreboard({ sheet, board: { moment, score }, onSubstitute }: ScoreboardProps): ReactNode {
  const seats = seatsOf(useSettings(), sheet);
  const kits = kitsOf(sheet);
  const isShown = moment === 'faceOff' || moment === 'goal' || moment === 'end';
  const [home, away] = SIDES.map((side) => (
    <div key={side} className="scoreboard-team" data-side={side}>
      <Jersey kit={kits[side]} size={3.4} />
      <div>
        <h2 className="truncated">{nameOf(sheet[side].team)}</h2>
        <p className="muted truncated">{playedBy(sheet[side])}</p>
      </div>
    </div>
  ));
  const heading = moment === 'end' ? 'end' : moment === 'goal' || moment === 'replay' ? 'goal' : 'faceOff';
  return (
    <div className="scoreboard" data-shown={isShown} data-heading={heading}>
      {home}
      <div className="scoreboard-score">
        <span className="caption">{t(`play.match.moment.${heading}`)}</span>
        <span className="headline">
          {score.home} : {score.away}
        </span>
      </div>
      {away}
      {heading === 'faceOff' &&
        SIDES.map((side) => {
          const seat = seats.find((seat) => seat.side === side);
          return (
            seat && (
              <div key={side} className="scoreboard-bench" data-side={side}>
                <Button size="small" icon="swap" onClick={() => onSubstitute(side)}>
                  {t('play.match.substitute')} <Caps seat={seat} move="switchSkater" />
                </Button>
              </div>
            )
          );
        })}
    </div>
  );
}

export function GoalCard({ sheet, goal }: { sheet: MatchSheet; goal: ShownGoal }): ReactNode {
  const { side, scorer, isGoalie, oneTimer, combination } = goal;
  const kit = kitsOf(sheet)[side];
  return (
    <div className="goal-card" role="status" style={{ borderColor: kit.base }}>
      {scorer ? (
        <Portrait player={scorer} kit={kit} goalie={isGoalie} size={5.2} />
      ) : (
        <TeamBadge team={sheet[side].team} size={4.4} />
      )}
      <div>
        <p className="caption truncated">
          {nameOf(sheet[side].team)} · {clockText(goal.seconds)}
          {oneTimer && !combination && ` · ${t('play.match.oneTimer')}`}
        </p>
        <h2 className="truncated">
          {scorer?.number != null && <span className="goal-number">{scorer.number} </span>}
          {scorerOf(goal, sheet)}
        </h2>
        <p className="truncated">{assistsOf(goal)}</p>
      </div>
      {combination && <strong className="headline goal-combination">{t(`combinations.name.${combination}`)}!</strong>}
    </div>
  );
}

/** A word and its reason, at the edge of the ice. */
export function Notice({ name, why }: { name: string; why: string }): ReactNode {
  return (
    <p className="ice-notice" role="status">
      <strong className="headline">{name}</strong>
      <span>{why}</span>
    </p>
  );
}

/** The ring or diamond that lies under the skater whom a person drives. */
export function SeatMark({ seat }: { seat: SeatName }): ReactNode {
  return <span className="seat-mark" data-side={sideAt(seat)} style={{ color: SEAT_COLOURS[seat] }} />;
}
