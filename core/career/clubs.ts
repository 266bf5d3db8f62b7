import type { Style } from '../match/setup.ts';
import { type Random, seededRandom, seedFrom, shuffled } from '../random.ts';
import { CLUB_COLOURS, teamCalled } from '../teams/new-team.ts';
import { PLACE_POSITIONS } from '../teams/squad.ts';
import type { Nation, PlayerFields, TeamFields } from '../teams/team.ts';
import { fold } from '../text/fold.ts';
import type { Language } from '../text/translate.ts';
import { CLUBS_PER_DIVISION } from './league.ts';
import { clubNames, playerNamer } from './names.ts';
import { madeUpPlayer, ratingNear } from './players.ts';

export interface Club {
  team: TeamFields;
  style: Style;
  /** In the order of a squad's places. */
  players: PlayerFields[];
}

export const NATION_STYLES: Record<Nation, Style> = {
  CAN: 'centre',
  RUS: 'wings',
  USA: 'centre',
  SWE: 'wings',
  FIN: 'defensive',
  CZE: 'defensive',
};

/** Dealt in turn, so every division has all three. */
const CLUB_STYLES: readonly Style[] = ['wings', 'centre', 'defensive'];

/** The overall rating of each made-up club, the strongest first. The lowest division's sixth is the player's. */
const SECOND_DIVISION_STRENGTHS = [66, 63, 61, 59, 57, 54];
const THIRD_DIVISION_STRENGTHS = [51, 48, 45, 43, 40];
const FOUNDERS_STRENGTH = 46;
/** How far a player may lie from his club's strength, in points. */
const SQUAD_SPREAD = 4;

/** The founders' nine, and the made-up clubs of the two lower divisions. None has the name or the colours of `own`. */
export function madeUpLeague(
  seed: number,
  language: Language,
  own: Pick<TeamFields, 'name' | 'kit'>,
): { founders: PlayerFields[]; second: Club[]; third: Club[] } {
  const random = seededRandom(seedFrom('league', seed));
  const names = clubNames(random, language).filter((name) => fold(name) !== fold(own.name));
  const colours = shuffled(random, [...CLUB_COLOURS.keys()]).filter(
    (turn) => CLUB_COLOURS[turn]?.base !== own.kit.base,
  );
  const styles = shuffled(random, CLUB_STYLES);
  const clubs = [...SECOND_DIVISION_STRENGTHS, ...THIRD_DIVISION_STRENGTHS].map((strength, index) => ({
    team: teamCalled(names[index] as string, colours[index] ?? index),
    style: styles[index % styles.length] as Style,
    players: madeUpNine(random, language, strength),
  }));
  return {
    founders: madeUpNine(random, language, FOUNDERS_STRENGTH),
    second: clubs.slice(0, CLUBS_PER_DIVISION),
    third: clubs.slice(CLUBS_PER_DIVISION),
  };
}

function madeUpNine(random: Random, language: Language, strength: number): PlayerFields[] {
  const nextName = playerNamer(random, language);
  const nine: PlayerFields[] = [];
  for (const position of PLACE_POSITIONS)
    nine.push(madeUpPlayer(random, nextName(), position, ratingNear(random, strength, SQUAD_SPREAD), nine));
  return nine;
}
