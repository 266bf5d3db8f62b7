import { playerName } from '../../../core/text/player-name.ts';
import { nameOf, t } from '../../app/text.ts';
import { paintPicture } from '../../art/paint-picture.ts';
import { badgePicture } from '../../art/pictures/badge.ts';
import { bustPicture } from '../../art/pictures/portrait.ts';
import { COLOURS, darker, inkOn, kitInk } from '../../art/theme.ts';
import { type Canvas, fillPath, paintLogo, paintNight, slantedBand, write } from './brush.ts';
import { CARD, type PlayerCard } from './card.ts';

const { width: WIDTH, height: HEIGHT, margin: MARGIN } = CARD;
const INNER = WIDTH - 2 * MARGIN;
const MOST_FIGURES = 6;
const MOST_AWARDS = 2;
/** In widths of a figure's digit. */
const TILE_PADDING = 1.6;
const LABEL_LETTER = 0.4;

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
  // A white kit would turn grey in the shade.
  const colour = inkOn(kit.base) === COLOURS.white ? kit.base : kitInk(kit);
  const ground = canvas.createLinearGradient(0, 0, 0, 860);
  ground.addColorStop(0, darker(colour, 0.25));
  ground.addColorStop(1, darker(colour, 0.7));
  fillPath(canvas, `M0 0H${WIDTH}V770L0 860Z`, ground);
  for (const [x, width] of [
    [760, 240],
    [950, 70],
    [1040, 30],
  ] as const)
    fillPath(canvas, slantedBand(x, 0, width, 800), COLOURS.white, 0.07);
  paintPicture(canvas, bustPicture(player.id, kit, player.position === 'G'), WIDTH / 2, 460, 780);
  fillPath(canvas, `M0 860L${WIDTH} 770V${HEIGHT}H0Z`, COLOURS.night);
  fillPath(canvas, `M0 846L${WIDTH} 756v16L0 862Z`, colour === kit.base ? kitInk(kit) : kit.base);
  paintPicture(canvas, badgePicture(team), WIDTH - MARGIN - 80, 132, 160);
  if (player.number !== null)
    write(canvas, String(player.number), { x: MARGIN - 10, y: 200, size: 190, width: 260, heading: true });
}

function paintName(canvas: Canvas, { player, team }: PlayerCard): void {
  const role = `${nameOf(team)} · ${t(`app.position.${player.position}`)}`;
  write(canvas, playerName(t, player.name), { x: MARGIN, y: 966, size: 96, width: INNER, heading: true });
  write(canvas, role, { x: MARGIN, y: 1026, size: 42, width: INNER, colour: COLOURS.iceBlue });
}

/** Each tile is as wide as its share of the lettering, and a figure is never cut short. */
function paintFigures(canvas: Canvas, card: PlayerCard): void {
  const figures = card.figures.slice(0, MOST_FIGURES);
  const needOf = ({ label, value }: PlayerCard['figures'][number]): number =>
    TILE_PADDING + Math.max(value.length, label.length * LABEL_LETTER);
  const unit = INNER / figures.reduce((sum, figure) => sum + needOf(figure), 0);
  let left = MARGIN;
  for (const figure of figures) {
    const width = needOf(figure) * unit;
    const tile = { x: left + width / 2, width: width - 36, align: 'center', smallest: 0 } as const;
    fillPath(canvas, slantedBand(tile.x, 1064, width - 12, 170), COLOURS.panel);
    write(canvas, figure.value, { ...tile, x: tile.x + 3, y: 1156, size: Math.min(80, unit * 1.9), heading: true });
    write(canvas, figure.label, { ...tile, x: tile.x - 9, y: 1208, size: 28, colour: COLOURS.muted });
    left += width;
  }
}

function paintAwards(canvas: Canvas, { awards = [] }: PlayerCard): void {
  const step = INNER / MOST_AWARDS;
  for (const [index, award] of awards.slice(0, MOST_AWARDS).entries()) {
    const band = { x: MARGIN - 10 + step * (index + 0.5), width: step - 48, align: 'center' } as const;
    fillPath(canvas, slantedBand(band.x, 1254, step - 12, 58), COLOURS.gold);
    write(canvas, award, { ...band, y: 1294, size: 32, colour: COLOURS.night, heading: true });
  }
}
