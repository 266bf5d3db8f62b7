import { ICE_LENGTH, ICE_WIDTH } from '../../../core/match/geometry.ts';
import type { Position } from '../../../core/teams/team.ts';
import { playerName } from '../../../core/text/player-name.ts';
import { t } from '../../app/text.ts';
import { paintParts, paintPicture } from '../../art/paint-picture.ts';
import { placed } from '../../art/picture.ts';
import { badgePicture } from '../../art/pictures/badge.ts';
import { portraitPicture } from '../../art/pictures/portrait.ts';
import { diagramParts } from '../../art/pictures/table.ts';
import { COLOURS } from '../../art/theme.ts';
import { type Canvas, fillPath, paintLogo, paintNight, slantedBand, write } from './brush.ts';
import { type AllStarsCard, CARD, type Star } from './card.ts';

const { width: WIDTH, height: HEIGHT, margin: MARGIN } = CARD;
const ICE = { top: 230, bottom: HEIGHT - 150, width: 980 };

/** From the far end to the net: who stands in each line, how far down, and how far apart. */
const LINES: { positions: Position[]; y: number; apart: number }[] = [
  { positions: ['LW', 'C', 'F', 'RW'], y: 380, apart: 322 },
  { positions: ['D'], y: 720, apart: 440 },
  { positions: ['G'], y: 1050, apart: 0 },
];

export function paintAllStarsCard(canvas: Canvas, { caption, stars }: AllStarsCard): void {
  paintNight(canvas);
  paintOwnEnd(canvas);
  const heading = { x: WIDTH / 2, width: WIDTH - 2 * MARGIN, align: 'center' } as const;
  write(canvas, t('sharing.card.allStarTeam'), { ...heading, y: 124, size: 92, heading: true, colour: COLOURS.gold });
  write(canvas, caption, { ...heading, y: 188, size: 44 });
  for (const { positions, y, apart } of LINES) {
    const line = positions.flatMap((position) => stars.filter(({ player }) => player.position === position));
    for (const [index, star] of line.entries())
      paintStar(canvas, star, WIDTH / 2 + (index - (line.length - 1) / 2) * apart, y);
  }
  paintLogo(canvas, WIDTH / 2);
}

function paintOwnEnd(canvas: Canvas): void {
  const scale = ICE.width / ICE_WIDTH;
  const y = ICE.bottom - (scale * ICE_LENGTH) / 2;
  const clip = `M0 ${ICE.top}H${WIDTH}V${HEIGHT}H0Z`;
  paintParts(canvas, [{ clip, parts: [placed({ x: WIDTH / 2, y, scale, turn: -Math.PI / 2 }, diagramParts([]))] }]);
  fillPath(canvas, `M0 ${ICE.top - 4}H${WIDTH}v8H0Z`, COLOURS.gold);
}

function paintStar(canvas: Canvas, { player, team, line }: Star, x: number, y: number): void {
  const plate = { x, width: 276, align: 'center' } as const;
  paintPicture(canvas, portraitPicture(player.id, team.kit, player.position === 'G'), x, y, 220);
  fillPath(canvas, slantedBand(x, y + 96, 304, 92), COLOURS.night);
  paintPicture(canvas, badgePicture(team), x + 104, y + 56, 68);
  write(canvas, playerName(t, player.name), { ...plate, y: y + 136, size: 32, heading: true });
  write(canvas, line, { ...plate, y: y + 172, size: 26, colour: COLOURS.iceBlue });
}
