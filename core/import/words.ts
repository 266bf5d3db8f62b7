import type { Position } from '../teams/team.ts';
import type { Decided, Stage } from '../tournament/stage.ts';
import { vocabulary } from './fields.ts';

// The lone Cyrillic С and the ОТ in either alphabet look the same, so people mix them.

export const positionCalled = vocabulary<Position>({
  G: 'g, gk, gt, goal, goalie, goalies, goaltender, goaltenders, goalkeeper, goalkeepers, keeper, в, вр, врт, вратарь, вратари, голкипер',
  D: 'd, ld, rd, df, def, defence, defense, defenceman, defenseman, defencemen, defensemen, defender, defenders, left defence, left defense, right defence, right defense, з, зщ, защ, лз, пз, защита, защитник, защитники, левый защитник, правый защитник',
  F: 'f, fw, fwd, w, forward, forwards, wing, winger, н, нп, нап, нападение, нападающий, нападающие, форвард, крайний, крайний нападающий',
  C: 'c, с, ce, centre, center, centreman, centerman, centre forward, center forward, ц, цн, центр, центровой, центральный, центральный нападающий, центрфорвард',
  LW: 'lw, l, left wing, left winger, лн, лк, левый крайний, левый нападающий, левый крайний нападающий, левое крыло',
  RW: 'rw, r, right wing, right winger, пн, пк, правый крайний, правый нападающий, правый крайний нападающий, правое крыло',
});

export const decisionCalled = vocabulary<Decided>({
  regulation:
    'regulation, regulation time, regular time, regular, reg, rt, ft, full time, final, основное время, основное, осн, ов',
  overtime:
    'overtime, ot, 1ot, 2ot, 3ot, 4ot, f/ot, final/ot, aot, et, aet, extra time, after overtime, sudden death, овертайм, в овертайме, от, 2от, 3от, дв, доп время, дополнительное время',
  shootout:
    'shootout, so, f/so, final/so, gws, ps, pss, pen, pens, penalties, penalty shots, penalty shootout, буллиты, по буллитам, серия буллитов, б, бул, булл, пб',
});

/** What is left of "3:2 (1:0, 1:2, 0:0, 1:0) OT" without its scores. */
export function markIn(text: string): string {
  return text
    .replace(/^\d+ ?[-:–—−] ?\d+/, '')
    .replace(/\([\d :;,–-]+\)/, '')
    .trim();
}

export const answerCalled = vocabulary({ yes: 'yes, y, true, x, 1, да, х, истина', no: 'no, n, false, 0, нет, ложь' });

export const stageCalled = vocabulary<Stage>({
  group:
    'group, group stage, round robin, preliminary, preliminary round, regular season, группа, групповой этап, групповой турнир, круговой турнир',
  'round-of-256': 'round-of-256, 1/128, 1/128 финала',
  'round-of-128': 'round-of-128, 1/64, 1/64 финала',
  'round-of-64': 'round-of-64, 1/32, 1/32 финала',
  'round-of-32': 'round-of-32, 1/16, 1/16 финала',
  'round-of-16': 'round-of-16, 1/8, 1/8 финала',
  winners: 'winners, winners bracket, верхняя сетка',
  losers: 'losers, losers bracket, нижняя сетка',
  replay: 'replay, second final, повторный финал',
  quarterfinal: 'quarterfinal, quarterfinals, qf, 1/4, четвертьфинал, четвертьфиналы, 1/4 финала',
  semifinal: 'semifinal, semifinals, sf, 1/2, полуфинал, полуфиналы, 1/2 финала',
  bronze:
    'bronze, bronze game, bronze medal game, third place, 3rd place, бронза, матч за бронзу, за бронзу, матч за 3 место, матч за 3-е место, матч за третье место, за 3 место, за 3-е место',
  final: 'final, finals, gold medal game, финал',
});

export const isStruckOut = vocabulary({
  yes: 'annulled, set aside, cancelled, canceled, void, аннулирован, отложен, отложен в сторону, отменён',
});
