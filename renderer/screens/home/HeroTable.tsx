import { type ReactNode, useEffect, useRef } from 'react';
import { type BySide, type BySlot, bySide, SIDES, SLOTS } from '../../../core/match/sides.ts';
import type { Frame } from '../../../core/match/view.ts';
import { matchKits } from '../../../core/teams/kit-choice.ts';
import { useApi } from '../../app/api.ts';
import { createRinkPainter } from '../../rink/painter.ts';

/** The moment before a shovel: where each figure stands, and where its blade points. */
const STANCES: BySide<BySlot<readonly [x: number, y: number, angle: number]>> = {
  home: {
    G: [-420, 0, 0],
    LD: [-90, 170, -0.6],
    RD: [-190, -150, 0.4],
    C: [215, -18, -1.5],
    LW: [470, 314, -1.2],
    RW: [400, -306, 1.2],
  },
  away: {
    G: [420, -35, 3.1],
    LD: [330, -170, 3.9],
    RD: [330, 152, 4.2],
    C: [20, 48, 0.3],
    LW: [-190, -290, 0.5],
    RW: [30, 318, -0.6],
  },
};
const NUMBERS: BySlot<number> = { G: 1, LD: 4, RD: 2, C: 9, LW: 17, RW: 13 };

const FRAME: Frame = {
  puck: { x: 262, y: -112 },
  figures: SIDES.flatMap((side) =>
    SLOTS.map((slot) => {
      const [x, y, angle] = STANCES[side][slot];
      return { x, y, angle };
    }),
  ),
};

/** The menu's picture: the game's own table, painted once. */
export default function HeroTable(): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const { data: teams = [] } = useApi('teams', undefined);
  const home = teams.find((team) => team.nation === 'CAN')?.kit ?? teams[0]?.kit;
  const away = teams.find((team) => team.nation === 'SWE')?.kit ?? teams.at(-1)?.kit;
  useEffect(() => {
    if (!host.current || !home || !away) return;
    const painter = createRinkPainter(host.current, {
      kits: matchKits({ home, away }),
      numbers: bySide(() => NUMBERS),
      emblem: 'Shaibu',
    });
    painter.paint(FRAME);
    return painter.dispose;
  }, [home, away]);
  return <div className="home-table" ref={host} />;
}
