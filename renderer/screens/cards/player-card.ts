import { playerName } from '../../../core/text/player-name.ts';
import { nameOf, t } from '../../app/text.ts';
import { paintPicture } from '../../art/paint-picture.ts';
import { badgePicture } from '../../art/pictures/badge.ts';
import { bustPicture, portraitPicture, type Sitter } from '../../art/pictures/portrait.ts';
import { sitterOf } from '../../art/sitters.ts';
import { COLOURS, darker, inkOn, kitInk } from '../../art/theme.ts';
import { type Canvas, fillPath, paintLogo, paintNight, slantedBand, write } from './brush.ts';
import { CARD, type PersonCard, type PlayerCard, subjectOf } from './card.ts';

type OwnCard = PlayerCard | PersonCard;

const { width: WIDTH, height: HEIGHT, margin: MARGIN } = CARD;
const INNER = WIDTH - 2 * MARGIN;
const MOST_NUMBERS = 6;
const AWARDS = { top: 1244, height: 88, gap: 8 };
/** In widths of a digit. */
const TILE_PADDING = 1.6;
const LABEL_LETTER = 0.4;

export async function paintPlayerCard(canvas: Canvas, card: OwnCard): Promise<void> {
  paintNight(canvas);
  paintPortrait(canvas, card, await sitterOf(card.kind === 'person' ? { person: card.team.name } : subjectOf(card)));
  paintName(canvas, card);
  paintNumbers(canvas, card);
  paintAwards(canvas, card);
  write(canvas, card.caption, { x: MARGIN, y: HEIGHT - 54, size: 36, width: INNER - 260, colour: COLOURS.muted });
  paintLogo(canvas, WIDTH - MARGIN - 104);
}

function paintPortrait(canvas: Canvas, card: OwnCard, sitter: Sitter): void {
  const { kit, number } = sitter;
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
  if (sitter.photo) paintPicture(canvas, portraitPicture(sitter), WIDTH / 2, 440, 620);
  else paintPicture(canvas, bustPicture(sitter), WIDTH / 2, 470, 780);
  fillPath(canvas, `M0 860L${WIDTH} 770V${HEIGHT}H0Z`, COLOURS.night);
  fillPath(canvas, `M0 846L${WIDTH} 756v16L0 862Z`, colour === kit.base ? kitInk(kit) : kit.base);
  if (card.kind === 'player') paintPicture(canvas, badgePicture(card.team), WIDTH - MARGIN - 80, 132, 160);
  // A shirt shows its own.
  if (number !== null && (sitter.photo || sitter.look.kind === 'face'))
    write(canvas, String(number), { x: MARGIN - 30, y: 170, size: 150, width: 190, heading: true });
}

function paintName(canvas: Canvas, card: OwnCard): void {
  const [name, role] =
    card.kind === 'person'
      ? [card.team.name, card.role]
      : [playerName(t, card.player.name), `${nameOf(card.team)} · ${t(`app.position.${card.player.position}`)}`];
  write(canvas, name, { x: MARGIN, y: 966, size: 96, width: INNER, heading: true, smallest: 0.3 });
  const signature = card.signature && t('combinations.signature', { name: t(`combinations.name.${card.signature}`) });
  const line = { y: 1026, size: 42, width: signature ? INNER / 2 - 12 : INNER };
  write(canvas, role, { ...line, x: MARGIN, colour: COLOURS.iceBlue });
  if (signature)
    write(canvas, signature, {
      ...line,
      x: WIDTH - MARGIN,
      size: 34,
      align: 'right',
      colour: COLOURS.gold,
      smallest: 0,
    });
}

/** Each tile is as wide as its share of the lettering, and a number is never cut short. */
function paintNumbers(canvas: Canvas, card: OwnCard): void {
  const numbers = card.numbers.slice(0, MOST_NUMBERS);
  const needOf = ({ label, value }: PlayerCard['numbers'][number]): number =>
    TILE_PADDING + Math.max(value.length, label.length * LABEL_LETTER);
  const unit = INNER / numbers.reduce((sum, entry) => sum + needOf(entry), 0);
  let left = MARGIN;
  for (const entry of numbers) {
    const width = needOf(entry) * unit;
    const tile = { x: left + width / 2, width: width - 36, align: 'center', smallest: 0 } as const;
    fillPath(canvas, slantedBand(tile.x, 1064, width - 12, 170), COLOURS.panel);
    write(canvas, entry.value, { ...tile, x: tile.x + 3, y: 1156, size: Math.min(80, unit * 1.9), heading: true });
    write(canvas, entry.label, { ...tile, x: tile.x - 9, y: 1208, size: 28, colour: COLOURS.muted });
    left += width;
  }
}

/** Up to three stand in one row, and more in two. */
function paintAwards(canvas: Canvas, { awards = [] }: OwnCard): void {
  const rows = awards.length > 3 ? 2 : 1;
  const across = Math.max(2, Math.ceil(awards.length / rows));
  const step = INNER / across;
  const height = Math.min(58, (AWARDS.height - AWARDS.gap) / rows);
  for (const [index, award] of awards.entries()) {
    const top = AWARDS.top + Math.floor(index / across) * (height + AWARDS.gap);
    const band = { x: MARGIN - 10 + step * ((index % across) + 0.5), width: step - 36, align: 'center' } as const;
    fillPath(canvas, slantedBand(band.x, top, step - 12, height), COLOURS.gold);
    const size = height * 0.55;
    write(canvas, award, { ...band, y: top + height * 0.7, size, colour: COLOURS.night, heading: true, smallest: 0 });
  }
}
