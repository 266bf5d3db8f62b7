import { type ReactNode, useId } from 'react';
import { type Side, SLOTS } from '../../../core/match/sides.ts';
import type { Kit } from '../../../core/teams/kit.ts';
import { awayKit } from '../../../core/teams/kit-choice.ts';
import type { MatchSheet, SideSheet } from '../../../core/teams/sheet.ts';
import { playerName } from '../../../core/text/player-name.ts';
import { useApi } from '../../app/api.ts';
import { nameOf, t } from '../../app/text.ts';
import { Jersey } from '../../art/Jersey.tsx';
import { Portrait } from '../../art/Portrait.tsx';
import { TeamBadge } from '../../art/TeamBadge.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { DevicePicker } from './DevicePicker.tsx';
import { SideMark } from './Scoreboard.tsx';
import { playedBy } from './wording.ts';

interface CornerProps {
  sheet: MatchSheet;
  side: Side;
  worn: Kit;
  onWear(kit: Kit): void;
}

/** One side before the match. */
export function Corner({ sheet, side, worn, onWear }: CornerProps): ReactNode {
  const { team, person, lineUp } = sheet[side];
  return (
    <Panel className="corner">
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
            {person !== null && <SideMark side={side} />}
            <span className="when-wide">{t(`play.match.attacks.${side}.landscape`)}</span>
            <span className="when-tall">{t(`play.match.attacks.${side}.portrait`)}</span>
          </p>
        </div>
      </div>
      <ul className="corner-six">
        {SLOTS.map((slot) => (
          <li key={slot} title={playerName(t, lineUp[slot].name)}>
            <Portrait playerId={lineUp[slot].id} kit={worn} goalie={slot === 'G'} size={3.2} />
            <span className="truncated">{playerName(t, lineUp[slot].name).replace(/^\S+ (?=\D)/, '')}</span>
          </li>
        ))}
      </ul>
      <Wardrobe team={team} worn={worn} onWear={onWear} />
      {person !== null && <DevicePicker seating={sheet} side={side} />}
    </Panel>
  );
}

function Wardrobe({ team, worn, onWear }: Pick<SideSheet, 'team'> & Pick<CornerProps, 'worn' | 'onWear'>): ReactNode {
  const group = useId();
  const { data: unlocked = [] } = useApi('unlockedKits', undefined);
  const kits = [
    { name: t('play.match.homeKit'), kit: team.kit },
    { name: t('play.match.awayKit'), kit: awayKit(team.kit) },
    ...unlocked.map(({ feat, kit }) => ({ name: t(`career.kits.feat.${feat}.name`), kit })),
  ];
  const chosen = kits.find(({ kit }) => JSON.stringify(kit) === JSON.stringify(worn));
  return (
    <fieldset className="field" aria-label={t('play.match.kit', { team: nameOf(team) })}>
      <div className="choice corner-kits">
        {kits.map((option) => (
          <label key={option.name} title={option.name}>
            <input
              type="radio"
              name={group}
              aria-label={option.name}
              checked={option === chosen}
              onChange={() => onWear(option.kit)}
            />
            <Jersey kit={option.kit} size={2} />
          </label>
        ))}
      </div>
    </fieldset>
  );
}
