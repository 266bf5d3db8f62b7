import { teamName } from '../../text/team-name.ts';
import type { Translate } from '../../text/translate.ts';
import { allowsDraws, outcomesOf, type Rules } from '../rules.ts';
import type { Help, Need, Way } from './needs.ts';

/** "Enough: a win of any kind; or a point if Sweden loses to Finland." */
export function needSentence(t: Translate, rules: Rules, { games, ways, hasOtherWays, fewestPoints }: Need): string {
  const asksNothing = (points: number): boolean => points <= games * rules.points.loss;
  const wayOf = ({ points, margin, help }: Way): string => {
    const others = new Intl.ListFormat(t('desk.locale')).format(help.map((one) => helpOf(t, rules, one)));
    if (games === 0) return t('desk.need.helpAlone', { help: others });
    const result = asksNothing(points) ? t('desk.need.anyResult') : resultOf(t, rules, games, points);
    const own = margin ? t(margin > 0 ? 'desk.need.winBy' : 'desk.need.lossBy', { count: Math.abs(margin) }) : result;
    return help.length === 0 ? own : t('desk.need.withHelp', { own, help: others });
  };
  const [best] = ways;
  const told = t(games === 0 ? 'desk.need.enoughIf' : 'desk.need.enough', {
    ways: ways.map(wayOf).join(t('desk.need.or')),
  });
  const others = hasOtherWays ? ` ${t('desk.need.otherWays')}` : '';
  const enough = best ? told + others : t('desk.need.nothingSimple');
  if (asksNothing(fewestPoints)) return enough;
  if (best?.help.length === 0 && !hasOtherWays && best.points === fewestPoints)
    return `${enough} ${t('desk.need.nothingLess')}`;
  return `${enough} ${t('desk.need.atLeast', { own: resultOf(t, rules, games, fewestPoints) })}`;
}

function resultOf(t: Translate, rules: Rules, games: number, points: number): string {
  if (games > 1) return t('desk.need.fromTwoGames', { count: points });
  const worst = outcomesOf(rules).findLast((outcome) => rules.points[outcome] >= points) ?? 'win';
  if (worst === 'win') return t(allowsDraws(rules) ? 'desk.need.win' : 'desk.need.regulationWin');
  if (worst === 'overtimeWin') return t('desk.need.anyWin');
  if (points === 1) return t('desk.need.point');
  return t(worst === 'draw' ? 'desk.need.draw' : 'desk.need.overtime');
}

function helpOf(t: Translate, rules: Rules, { team, opponent, atBest }: Help): string {
  const teams = { team: teamName(t, team.team), opponent: teamName(t, opponent.team) };
  if (atBest === 'draw') return t('desk.need.help.noWin', teams);
  if (atBest === 'overtimeWin') return t('desk.need.help.noRegulationWin', teams);
  return t(atBest === 'loss' && !allowsDraws(rules) ? 'desk.need.help.regulationLoss' : 'desk.need.help.loss', teams);
}
