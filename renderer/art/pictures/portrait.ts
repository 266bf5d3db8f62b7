import type { Kit } from '../../../core/teams/kit.ts';
import type { Look } from '../../../core/teams/look.ts';
import { standInNumber } from '../../../core/teams/stand-ins.ts';
import { box } from '../paths.ts';
import type { Part, Picture } from '../picture.ts';
import { darker, PORTRAIT_BACKDROP } from '../theme.ts';
import { initialsOf } from './badge.ts';
import { headAndShoulders } from './face.ts';
import { shirtBack } from './shirt-back.ts';

const FRAME = box(-50, -50, 100, 100, 22);

/** All that a portrait is drawn from. */
export interface Sitter {
  name: string;
  number: number | null;
  kit: Kit;
  goalie: boolean;
  look: Look;
  photo: HTMLImageElement | null;
}

export function portraitPicture(sitter: Sitter): Picture {
  const bust = bustPicture(sitter);
  return { ...bust, parts: [{ clip: FRAME, parts: [...backdrop(sitter.kit), ...bust.parts] }] };
}

/** The portrait without its frame. */
export function bustPicture(sitter: Sitter): Picture {
  return { width: 100, height: 100, parts: sitter.photo ? [{ photo: sitter.photo, size: 100 }] : drawn(sitter) };
}

/** All but the first name. */
export function surnameOf(name: string): string {
  return standInNumber(name) === null ? name.replace(/^\S+ (?=[\p{L}'’])/u, '') : '';
}

function drawn({ name, number, kit, goalie, look }: Sitter): Part[] {
  if (look.kind === 'face') return headAndShoulders(look, kit, goalie);
  return shirtBack(kit, look.lettering ?? surnameOf(name), look.number ?? number ?? initialsOf(name, 2), goalie);
}

function backdrop(kit: Kit): Part[] {
  return [
    { path: FRAME, fill: darker(PORTRAIT_BACKDROP, 0.22) },
    { path: 'M-6-50H36L4 50H-38Z', fill: PORTRAIT_BACKDROP },
    { path: 'M41-50H48L16 50H9Z', fill: kit.base },
  ];
}
