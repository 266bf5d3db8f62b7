import { ICE_LENGTH, ICE_WIDTH } from '../../../core/match/geometry.ts';
import { linesOf } from '../../../core/stats/all-star-lines.ts';
import { playerName } from '../../../core/text/player-name.ts';
import { t } from '../../app/text.ts';
import { paintParts, paintPicture } from '../../art/paint-picture.ts';
import { placed } from '../../art/picture.ts';
import { badgePicture } from '../../art/pictures/badge.ts';
import { portraitPicture } from '../../art/pictures/portrait.ts';
import { diagramParts } from '../../art/pictures/table.ts';
import { sitterOf } from '../../art/sitters.ts';
import { COLOURS } from '../../art/theme.ts';
import { type Canvas, fillPath, paintLogo, paintNight, slantedBand, write } from './brush.ts';
import { type AllStarsCard, CARD, type Star, subjectOf } from './card.ts';

const { width: WIDTH, height: HEIGHT, margin: MARGIN } = CARD;
const ICE = { top: 230, bottom: HEIGHT - 150, width: 980 };

/** How far down each line stands, and how far apart. */
const LINES = { attack: { y: 380, apart: 322 }, defence: { y: 720, apart: 440 }, goal: { y: 1050, apart: 0 } };

export async function paintAllStarsCard(canvas: Canvas, { caption, stars }: AllStarsCard): Promise<void> {
  paintNight(canvas);
  paintOwnEnd(canvas);
  const heading = { x: WIDTH / 2, width: WIDTH - 2 * MARGIN, align: 'center' } as const;
  write(canvas, t('sharing.card.allStarTeam'), { ...heading, y: 124, size: 92, heading: true, colour: COLOURS.gold });
  write(canvas, caption, { ...heading, y: 188, size: 44 });
  const lines = linesOf(stars, ({ player }) => player.position);
  for (const [name, { y, apart }] of Object.entries(LINES)) {
    const line = lines[name as keyof typeof LINES];
    for (const [index, star] of line.entries())
      await paintStar(canvas, star, WIDTH / 2 + (index - (line.length - 1) / 2) * apart, y);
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

async function paintStar(canvas: Canvas, star: Star, x: number, y: number): Promise<void> {
  const { player, team, line } = star;
  const plate = { x, width: 276, align: 'center' } as const;
  paintPicture(canvas, portraitPicture(await sitterOf(subjectOf(star))), x, y - 14, 220);
  fillPath(canvas, slantedBand(x, y + 96, 304, 92), COLOURS.night);
  paintPicture(canvas, badgePicture(team), x + 104, y + 56, 68);
  write(canvas, playerName(t, player.name), { ...plate, y: y + 136, size: 32, heading: true });
  write(canvas, line, { ...plate, y: y + 172, size: 26, colour: COLOURS.iceBlue });
}
