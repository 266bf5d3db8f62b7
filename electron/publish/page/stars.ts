import { awardWords, type PeopleStars } from '../../../core/hall/stars.ts';
import { AWARDS, awardsOf } from '../../../core/stats/awards.ts';
import { scoringLeaders } from '../../../core/stats/leaders.ts';
import type { PlayerTables } from '../../../core/stats/player-rows.ts';
import { playerName } from '../../../core/text/player-name.ts';
import { teamName } from '../../../core/text/team-name.ts';
import type { Translate } from '../../../core/text/translate.ts';
import { entrantName } from './games.ts';
import { type Content, html, type Markup } from './html.ts';

const LEADERS = 10;
const LEADER_COLUMNS = ['goals', 'assists', 'points'] as const;

export function starsAmongPeople(t: Translate, { awards }: PeopleStars): Content {
  const cards = awards.flatMap(({ award, winners }) => {
    const alike = Map.groupBy(winners, (winner) => awardWords(t, award, winner).line);
    return [...alike].map(([line, [first, ...others]]) => {
      const names = [first, ...others].map((winner) => winner && entrantName(t, winner.entrant));
      return star(t(`club.stars.award.${award}`), names.join(', '), line, first && awardWords(t, award, first).amount);
    });
  });
  return cards.length > 0 && html`<ul class="cards">${cards}</ul>`;
}

export function starsAmongPlayers(t: Translate, players: PlayerTables): Content {
  const leaders = scoringLeaders(players).slice(0, LEADERS);
  if (leaders.length === 0) return null;
  const { winners } = awardsOf(players);
  const cards = AWARDS.filter((award) => winners[award].length > 0).map((award) => {
    const names = winners[award].map(({ name }) => playerName(t, name));
    const teams = new Set(winners[award].map(({ team }) => teamName(t, team)));
    return star(t(`stats.award.${award}`), names.join(', '), [...teams].join(', '));
  });
  const rows = leaders.map(
    (row) => html`<tr data-who="${row.team.id}"><td class="headline">${row.rank}</td>
      <th scope="row" class="name">${playerName(t, row.name)} <small>${teamName(t, row.team)}</small></th>
      ${LEADER_COLUMNS.map((column) => html`<td>${row[column]}</td>`)}</tr>`,
  );
  return html`<ul class="cards">${cards}<li class="card whole"><h3>${t('stats.stars.leaders')}</h3><table><thead><tr>
    <th scope="col">#</th><th scope="col" class="name">${t('club.members.name')}</th>
    ${LEADER_COLUMNS.map((column) => html`<th scope="col">${t(`stats.column.${column}.short`)}</th>`)}
    </tr></thead><tbody>${rows}</tbody></table></li></ul>`;
}

function star(title: string, names: string, line: string, amount?: string): Markup {
  return html`<li class="card star"><div><span class="caption">${title}</span> <strong>${names}</strong>
    <small>${line}</small></div><span class="headline">${amount}</span></li>`;
}
