import { type Turn, turnAfter } from '../../../core/hall/turns.ts';
import { SIDES } from '../../../core/match/sides.ts';
import { teamName } from '../../../core/text/team-name.ts';
import type { Translate } from '../../../core/text/translate.ts';
import { endingOf } from '../../../core/tournament/game-line.ts';
import { stageName } from '../../../core/tournament/names.ts';
import { winnerOf } from '../../../core/tournament/result.ts';
import { type Entrant, type Fixture, isPlayed } from '../../../core/tournament/tournament.ts';
import type { TournamentView } from '../../../core/tournament/view.ts';
import { type Content, html, type Markup } from './html.ts';

/** On one computer a turn is one game, so the next few are listed instead. */
const GAMES_AHEAD = 6;

/** A team's name, and after it the name of the person who has it. */
export function entrantName(t: Translate, { team, person }: Entrant): string {
  return person === null || person === team.name ? teamName(t, team) : `${teamName(t, team)} (${person})`;
}

/** The turn on the tables and the one after it. */
export function nowPlaying(t: Translate, view: TournamentView, turns: readonly Turn[], turn: Turn | null): Content {
  if (view.venue === 'screen' || !turn)
    return view.next.length > 0 && html`<div class="card">${gameList(t, view, view.next.slice(0, GAMES_AHEAD))}</div>`;
  const card = (shown: Turn | null, key: 'hall.turn' | 'hall.nextTurn'): Content => {
    if (!shown) return null;
    const resting = shown.resting.map((entrant) => entrantName(t, entrant)).join(', ');
    return html`<div class="card"><h3>${t(key, { turn: shown.number })}</h3>${gameList(t, view, shown.games)}
      ${resting && html`<p class="muted"><span class="caption">${t('hall.resting')}</span> ${resting}</p>`}</div>`;
  };
  return html`<div class="cards">${card(turn, 'hall.turn')}${card(turnAfter(turns, turn), 'hall.nextTurn')}</div>`;
}

/** Each group and each stage of a bracket folds up. */
export function allGames(t: Translate, view: TournamentView): Content {
  const inOrder = view.fixtures.toSorted((a, b) => a.phase - b.phase || (a.group ?? '').localeCompare(b.group ?? ''));
  return [...Map.groupBy(inOrder, ({ phase, group, stage }) => `games-${phase}-${group ?? stage}`)].map(([id, own]) => {
    const games = own.sort((a, b) => Number(a.turn) - Number(b.turn));
    return html`<details class="card" id="${id}"><summary>${stageName(t, games[0] as Fixture)}
      <small>${games.filter(isPlayed).length} / ${games.length}</small></summary>${gameList(t, view, games)}</details>`;
  });
}

function gameList(t: Translate, view: TournamentView, games: readonly Fixture[]): Markup {
  return html`<ul>${games.map((game) => gameRow(t, game, view.venue === 'tables'))}</ul>`;
}

function gameRow(t: Translate, game: Fixture, isAtTables: boolean): Markup {
  const { result, turn, table, home, away } = game;
  const winner = result && winnerOf(result.score);
  const ending = result ? endingOf(t, result) : game.annulled && t('desk.game.annulled');
  const when = isAtTables && turn ? t('hall.turn', { turn }) : t('desk.round', { round: game.round });
  const at = isAtTables && table;
  return html`<li class="game" data-who="${home.team.id} ${away.team.id}"><span class="at headline"${
    at && html` title="${t('hall.table')} ${at}"`
  }>${at}</span>${SIDES.map(
    (side) =>
      html`<span${winner && html` class="${winner === side ? 'won' : 'lost'}"`}>${entrantName(t, game[side])}</span>
        <span class="headline">${result?.score[side]}</span>`,
  )}<small${!ending && html` class="when"`}>${[when, ending].filter(Boolean).join(' · ')}</small></li>`;
}
