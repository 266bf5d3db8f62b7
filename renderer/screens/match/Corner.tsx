import { type ReactNode, useId } from 'react';
import { type Side, SLOTS } from '../../../core/match/sides.ts';
import type { KitName } from '../../../core/settings.ts';
import type { Kit } from '../../../core/teams/kit.ts';
import type { MatchSheet } from '../../../core/teams/sheet.ts';
import { playerName } from '../../../core/text/player-name.ts';
import { useSettings } from '../../app/settings.ts';
import { nameOf, t } from '../../app/text.ts';
import { Jersey } from '../../art/Jersey.tsx';
import { Portrait } from '../../art/Portrait.tsx';
import { TeamBadge } from '../../art/TeamBadge.tsx';
import { seatsOf } from '../../input/devices.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { DevicePicker } from './DevicePicker.tsx';
import { SeatMark } from './Scoreboard.tsx';
import { Scouting } from './Scouting.tsx';
import { playedBy } from './wording.ts';

interface CornerProps {
  sheet: MatchSheet;
  side: Side;
  worn: Kit;
  wardrobe: ReadonlyMap<KitName, Kit>;
  onWear(name: KitName): void;
}

/** One side before the match. */
export function Corner(props: CornerProps): ReactNode {
  const { sheet, side, worn } = props;
  const { team, person, lineUp } = sheet[side];
  const seats = seatsOf(useSettings(), sheet).filter((seat) => seat.side === side);
  return (
    <Panel className={seats.length > 1 ? 'corner corner-doubles' : 'corner'}>
      <div className="versus-team">
        <Jersey kit={worn} number={lineUp.C.number} size={8} />
        <div>
          <h2>
            <TeamBadge team={team} size={2.2} />
            <span className="truncated">{nameOf(team)}</span>
          </h2>
          <p className="versus-person">
            <Icon name={person === null ? 'computer' : 'person'} />
            <span className="truncated">{playedBy(sheet[side])}</span>
          </p>
          <p className="muted">
            {seats.length === 1 && <SeatMark seat={side} />}
            <span className="when-wide">{t(`play.match.attacks.${side}.landscape`)}</span>
            <span className="when-tall">{t(`play.match.attacks.${side}.portrait`)}</span>
          </p>
        </div>
      </div>
      <ul className="corner-six">
        {SLOTS.map((slot) => (
          <li key={slot} title={playerName(t, lineUp[slot].name)}>
            <Portrait player={lineUp[slot]} kit={worn} goalie={slot === 'G'} size={3.2} />
            <span className="truncated">{playerName(t, lineUp[slot].name).replace(/^\S+ (?=\D)/, '')}</span>
          </li>
        ))}
      </ul>
      <Wardrobe {...props} />
      {person === null && <Scouting team={team} />}
      {seats.map((seat) => (
        <DevicePicker key={seat.name} seating={sheet} seat={seat} isNamed={seats.length > 1} />
      ))}
    </Panel>
  );
}

function Wardrobe({ sheet, side, wardrobe, worn, onWear }: CornerProps): ReactNode {
  const group = useId();
  const [chosen] = [...wardrobe].find(([, kit]) => JSON.stringify(kit) === JSON.stringify(worn)) ?? [];
  return (
    <fieldset className="field" aria-label={t('play.match.kit', { team: nameOf(sheet[side].team) })}>
      <div className="choice corner-kits">
        {[...wardrobe].map(([name, kit]) => (
          <label key={name} title={labelOf(name)}>
            <input
              type="radio"
              name={group}
              aria-label={labelOf(name)}
              checked={name === chosen}
              onChange={() => onWear(name)}
            />
            <Jersey kit={kit} size={2} />
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function labelOf(name: KitName): string {
  return t(name === 'home' || name === 'away' ? `play.match.${name}Kit` : `career.kits.feat.${name}.name`);
}
