import { SIDES, type Side } from '../../../core/match/sides.ts';
import type { Translate } from '../../../core/text/translate.ts';
import { originName, phaseName, stageName } from '../../../core/tournament/names.ts';
import type { Series } from '../../../core/tournament/phases/phase.ts';
import { cutsOf } from '../../../core/tournament/plan/onward.ts';
import { columnsFor, numbersOf } from '../../../core/tournament/tally-columns.ts';
import { isPlayed, type PlayedFixture } from '../../../core/tournament/tournament.ts';
import type { GroupView, PhaseView, StandingRow, TournamentView } from '../../../core/tournament/view.ts';
import { wide } from './frame.ts';
import { entrantName } from './games.ts';
import { type Content, html, type Markup } from './html.ts';

/** The others give way to the names on a phone. */
const MAIN_COLUMNS = ['played', 'goals', 'points'];

/** What is being played comes first, then what is over, the latest first, and then the brackets to come. */
export function phaseTables(t: Translate, { phases }: TournamentView): Content {
  const having = (...statuses: PhaseView['status'][]): PhaseView[] =>
    phases.filter(({ status }) => statuses.includes(status));
  const over = having('finished').sort((a, b) => Number(a.bracket.length === 0) - Number(b.bracket.length === 0));
  return html`<div class="cards">${[...having('drawn', 'underWay'), ...over, ...having('waiting')].map((phase) => [
    phase.status !== 'waiting' && phase.groups.map((group) => groupTable(t, phase, group)),
    phase.bracket.length > 0 && bracket(t, phase),
  ])}</div>`;
}

function groupTable(t: Translate, phase: PhaseView, { name, standings }: GroupView): Markup {
  const title = stageName(t, { phaseName: phase.name, group: name, stage: 'group' });
  const columns = columnsFor(phase.rules);
  const classOf = (column: string): string =>
    column === 'points' ? 'key' : MAIN_COLUMNS.includes(column) ? '' : 'detail';
  const cuts = cutsOf(phase);
  const row = (standing: StandingRow): Markup => {
    const { entrant, rank, unranked, mark, buchholz } = standing;
    const numbers = numbersOf(standing);
    const isThrough = mark === 'qualified' && phase.onward.length > 0;
    return html`<tr data-who="${entrant.team.id}"${cuts.includes(rank) && html` class="cut"`}>
      <td class="headline">${unranked ? '–' : rank}</td><th scope="row" class="name">${entrantName(t, entrant)}${
        entrant.withdrawal
          ? html` <small>${t('desk.table.withdrawn')}</small>`
          : isThrough && html`&nbsp;<abbr class="through" title="${t('desk.table.qualified')}">✓</abbr>`
      }</th>${columns.map((column) => html`<td class="${classOf(column)}">${numbers[column]}</td>`)}
      ${phase.swiss && html`<td>${buchholz}</td>`}</tr>`;
  };
  return html`<div class="card"><h3>${title}</h3><table aria-label="${title}"><thead><tr>
    <th scope="col">#</th><th scope="col" class="name">${t('club.members.name')}</th>${columns.map(
      (column) =>
        html`<th scope="col" class="${classOf(column)}"><abbr title="${t(`desk.table.${column}.long`)}">${t(`desk.table.${column}.short`)}</abbr></th>`,
    )}${phase.swiss && html`<th scope="col">${t('desk.standings.buchholz')}</th>`}
    </tr></thead><tbody>${standings.map(row)}</tbody></table></div>`;
}

function bracket(t: Translate, phase: PhaseView): Markup {
  const title = phaseName(t, phase.name);
  const headingOf = ({ stage, column }: Series): string =>
    t(`app.stage.${stage}`) +
    (stage === 'winners' || stage === 'losers' ? ` · ${t('desk.round', { round: column })}` : '');
  const rounds = Map.groupBy(
    phase.bracket.filter(({ bye }) => !bye),
    headingOf,
  );
  const columns = [...rounds].map(
    ([heading, all]) =>
      html`<div class="round"><h4>${heading}</h4><ul>${all.map((series) => seriesCard(t, series))}</ul></div>`,
  );
  return html`<div class="card whole"><h3>${title}</h3>${wide(title, html`<div class="bracket">${columns}</div>`)}</div>`;
}

function seriesCard(t: Translate, series: Series): Markup {
  const played = series.games.filter(isPlayed);
  const goalsOf = ({ home, result }: PlayedFixture, side: Side): number =>
    result.score[home.team.id === series[side].entrant?.team.id ? 'home' : 'away'];
  const [first] = played;
  const berth = (side: Side): Markup => {
    const { entrant, origin } = series[side];
    const look = !entrant ? 'muted' : series.over ? (series.winner === entrant ? 'won' : 'lost') : '';
    return html`<div class="${look}"><span>${entrant ? entrantName(t, entrant) : originName(t, origin)}</span>
      <b class="headline">${first && (series.bestOf === 1 ? goalsOf(first, side) : series.wins[side])}</b></div>`;
  };
  const scores = played.map((game) => SIDES.map((side) => goalsOf(game, side)).join('–')).join(' · ');
  return html`<li class="series" data-who="${SIDES.map((side) => series[side].entrant?.team.id).join(' ')}">${SIDES.map(berth)}
    ${series.bestOf > 1 && html`<small>${scores || t('desk.bestOf', { games: series.bestOf })}</small>`}</li>`;
}
