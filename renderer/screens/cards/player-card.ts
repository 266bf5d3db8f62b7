import { nameOf, t } from '../../app/text.ts';
import { paintPicture } from '../../art/paint-picture.ts';
import { badgePicture } from '../../art/pictures/badge.ts';
import { portraitPicture } from '../../art/pictures/portrait.ts';
import { COLOURS, darker, kitInk } from '../../art/theme.ts';
import { type Canvas, fillPath, paintLogo, paintNight, slantedBand, write } from './brush.ts';
import { CARD, type PlayerCard } from './card.ts';

const { width: WIDTH, height: HEIGHT, margin: MARGIN } = CARD;
const INNER = WIDTH - 2 * MARGIN;
const MOST_FIGURES = 6;
const MOST_AWARDS = 2;

export function paintPlayerCard(canvas: Canvas, card: PlayerCard): void {
  paintNight(canvas);
  paintLikeness(canvas, card);
  paintName(canvas, card);
  paintFigures(canvas, card);
  paintAwards(canvas, card);
  write(canvas, card.caption, { x: MARGIN, y: HEIGHT - 54, size: 36, width: INNER - 260, colour: COLOURS.muted });
  paintLogo(canvas, WIDTH - MARGIN - 104);
}

function paintLikeness(canvas: Canvas, { player, team }: PlayerCard): void {
  const { kit } = team;
  const ground = canvas.createLinearGradient(0, 0, 0, 860);
  ground.addColorStop(0, darker(kit.base, 0.3));
  ground.addColorStop(1, darker(kit.base, 0.72));
  fillPath(canvas, `M0 0H${WIDTH}V770L0 860Z`, ground);
  for (const [x, width] of [
    [760, 240],
    [950, 70],
    [1040, 30],
  ] as const)
    fillPath(canvas, slantedBand(x, 0, width, 800), COLOURS.white, 0.07);
  paintPicture(canvas, portraitPicture(player.id, kit, player.position === 'G'), WIDTH / 2, 490, 680);
  fillPath(canvas, `M0 860L${WIDTH} 770V${HEIGHT}H0Z`, COLOURS.night);
  fillPath(canvas, `M0 846L${WIDTH} 756v16L0 862Z`, kitInk(kit));
  paintPicture(canvas, badgePicture(team), WIDTH - MARGIN - 80, 132, 160);
  if (player.number !== null)
    write(canvas, String(player.number), { x: MARGIN - 10, y: 200, size: 190, width: 260, heading: true });
}

function paintName(canvas: Canvas, { player, team }: PlayerCard): void {
  const role = `${nameOf(team)} · ${t(`app.position.${player.position}`)}`;
  write(canvas, player.name, { x: MARGIN, y: 980, size: 96, width: INNER, heading: true });
  write(canvas, role, { x: MARGIN, y: 1042, size: 42, width: INNER, colour: COLOURS.iceBlue });
}

function paintFigures(canvas: Canvas, card: PlayerCard): void {
  const figures = card.figures.slice(0, MOST_FIGURES);
  const step = INNER / figures.length;
  for (const [index, { label, value }] of figures.entries()) {
    const tile = { x: MARGIN + step * (index + 0.5), width: step - 36, align: 'center' } as const;
    fillPath(canvas, slantedBand(tile.x, 1100, step - 12, 190), COLOURS.panel);
    write(canvas, value, { ...tile, x: tile.x + 3, y: 1200, size: 80, heading: true });
    write(canvas, label, { ...tile, x: tile.x - 9, y: 1258, size: 30, colour: COLOURS.muted });
  }
}

function paintAwards(canvas: Canvas, { awards = [] }: PlayerCard): void {
  for (const [index, award] of awards.slice(0, MOST_AWARDS).entries()) {
    const top = 742 - index * 70;
    fillPath(canvas, slantedBand(250, top, 560, 58), COLOURS.gold);
    write(canvas, award, { x: 32, y: top + 40, size: 32, width: 470, colour: COLOURS.night, heading: true });
  }
}
