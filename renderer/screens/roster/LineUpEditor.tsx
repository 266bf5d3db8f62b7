import { type ComponentProps, type ReactNode, startTransition, useOptimistic, useState } from 'react';
import type { Point } from '../../../core/match/geometry.ts';
import { type BySlot, SLOTS, type Slot } from '../../../core/match/sides.ts';
import type { Kit } from '../../../core/teams/kit.ts';
import type { Squad } from '../../../core/teams/sheet.ts';
import { membersOf, withPlayerAt } from '../../../core/teams/squad.ts';
import type { Player } from '../../../core/teams/team.ts';
import { playerName } from '../../../core/text/player-name.ts';
import { askAgain } from '../../app/api.ts';
import { t } from '../../app/text.ts';
import { Portrait } from '../../art/Portrait.tsx';
import { OnRink, RinkDiagram } from '../../art/RinkDiagram.tsx';
import { PlayerToken } from './PlayerToken.tsx';
import { RatingBars } from './RatingBars.tsx';
import './line-up.css';

/** Beside each slot, far enough apart that the names do not meet. */
const SPOTS: BySlot<Point> = {
  G: { x: -470, y: 0 },
  LD: { x: -290, y: 205 },
  RD: { x: -290, y: -205 },
  C: { x: 130, y: -15 },
  LW: { x: 380, y: 245 },
  RW: { x: 300, y: -265 },
};

interface LineUpEditorProps {
  squad: Squad;
  kit: Kit;
  onChange: (squad: Squad) => unknown;
  /** Those outside the nine who may be picked. */
  reserves?: readonly Player[];
  /** From 0 to 1. */
  energy?: (playerId: number) => number;
}

/** The nine on a drawing of the table. Two players trade places by a drag, or by a press on one and then the other. */
export function LineUpEditor({ squad: stored, kit, onChange, reserves = [], energy }: LineUpEditorProps): ReactNode {
  // A second trade builds on the first, even before that one has come back from the database.
  const [squad, showAtOnce] = useOptimistic(stored);
  const [heldId, setHeldId] = useState<number | null>(null);
  const [shownId, setShownId] = useState<number | null>(null);
  const [news, setNews] = useState('');
  const members = membersOf(squad);
  const everyone = [...members, ...reserves];
  const held = everyone.find(({ id }) => id === heldId);
  const shown = everyone.find(({ id }) => id === shownId) ?? squad.lineUp.C;

  const choose = (player: Player): void => {
    const [member, other] = held && members.includes(player) ? [player, held] : [held, player];
    const isTrade = member && held !== player && members.includes(member);
    setHeldId(isTrade || held === player ? null : player.id);
    if (!isTrade) return;
    setNews(t('rosters.lineUp.swapped', { one: playerName(t, other.name), other: playerName(t, member.name) }));
    const traded = withPlayerAt(squad, members.indexOf(member), other);
    startTransition(async () => {
      showAtOnce(traded);
      await onChange(traded);
      await askAgain();
    });
  };
  const handlingOf = (player: Player): Omit<ComponentProps<'button'>, 'slot'> => ({
    'aria-pressed': player === held,
    draggable: true,
    onClick: () => choose(player),
    onFocus: () => setShownId(player.id),
    onPointerEnter: () => setShownId(player.id),
    onDragStart: () => setHeldId(player.id),
    onDragOver: (event) => held && event.preventDefault(),
    onDrop: () => choose(player),
    onDragEnd: () => setHeldId(null),
    onKeyDown: (event) => {
      if (event.key !== 'Escape' || !held) return;
      event.preventDefault();
      setHeldId(null);
    },
  });
  // Keyed by place, not by player, so that the focus stays where it was through a trade.
  const token = (player: Player, place: number, slot?: Slot): ReactNode => (
    <PlayerToken
      key={place}
      player={player}
      slot={slot}
      kit={kit}
      energy={energy?.(player.id)}
      {...handlingOf(player)}
    />
  );

  return (
    <div className="line-up" data-holding={held !== undefined}>
      <div className="line-up-table">
        <fieldset className="field" aria-label={t('rosters.lineUp.table')}>
          <RinkDiagram slots={['home']}>
            {SLOTS.map((slot, place) => (
              <OnRink key={slot} {...SPOTS[slot]}>
                {token(squad.lineUp[slot], place, slot)}
              </OnRink>
            ))}
          </RinkDiagram>
        </fieldset>
        <fieldset className="field">
          <legend className="caption">{t('rosters.lineUp.bench')}</legend>
          <div className="line-up-bench">{squad.bench.map((player, place) => token(player, place))}</div>
        </fieldset>
        <p className="muted" role="status">
          {held ? t('rosters.lineUp.held', { player: playerName(t, held.name) }) : news || t('rosters.lineUp.hint')}
        </p>
      </div>
      <div className="line-up-side">
        <div className="panel">
          <div className="line-up-shown">
            <Portrait player={shown} kit={kit} goalie={shown.position === 'G'} size={3.2} />
            <div className="truncated">
              <h3 className="truncated">{playerName(t, shown.name)}</h3>
              <span className="muted">{t(`app.position.${shown.position}`)}</span>
            </div>
          </div>
          <RatingBars player={shown} />
          <small className="muted">{t('rosters.rating.note')}</small>
        </div>
        {reserves.length > 0 && (
          <section className="line-up-reserves" aria-label={t('rosters.lineUp.reserves')}>
            <h3 className="caption">{t('rosters.lineUp.reserves')}</h3>
            {reserves.map((player, place) => token(player, place))}
          </section>
        )}
      </div>
    </div>
  );
}
