import type { ReactNode } from 'react';
import { type CareerView, type Member, squadToday } from '../../../core/career/career.ts';
import { FULL_ENERGY, fatigueLoss, MATCH_COST, REST_GAIN } from '../../../core/career/fatigue.ts';
import { rotated } from '../../../core/career/rotation.ts';
import { clubsPlace } from '../../../core/career/season.ts';
import type { Squad } from '../../../core/teams/sheet.ts';
import { idsOf, membersOf, overall } from '../../../core/teams/squad.ts';
import { POSITIONS } from '../../../core/teams/team.ts';
import { api } from '../../app/api.ts';
import { navigate } from '../../app/navigation.ts';
import { language, t } from '../../app/text.ts';
import { Button } from '../../ui/Button.tsx';
import { Abbreviation } from '../../ui/Explained.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { attempt, toast } from '../../ui/toast.ts';
import { LineUpEditor } from '../roster/LineUpEditor.tsx';

export function SquadTab({ career }: { career: CareerView }): ReactNode {
  const members = membersOf(career.squad);
  const save = (squad: Squad): Promise<void> => api.setCareerSquad({ careerId: career.id, squad: idsOf(squad) });
  const inRosterOrder = members.toSorted(
    (a, b) => POSITIONS.indexOf(a.position) - POSITIONS.indexOf(b.position) || a.id - b.id,
  );
  return (
    <>
      <div className="career-rule">
        <p className="muted">{t('career.squad.rule', { cost: MATCH_COST, gain: REST_GAIN })}</p>
        <RotateButton career={career} />
      </div>
      <LineUpEditor
        squad={squadToday(career.squad)}
        kit={clubsPlace(career.season).row.entrant.team.kit}
        energy={(playerId) => (members.find(({ id }) => id === playerId)?.energy ?? 0) / FULL_ENERGY}
        onChange={(squad) => attempt(() => save(squad))}
      />
      <Panel title={t('career.squad.nine')}>
        <table className="table">
          <thead>
            <tr>
              <th>{t('career.squad.player')}</th>
              {(['energy', 'rating', 'fatigue', 'growth', 'potential'] as const).map((column) => (
                <th key={column} className="number">
                  <Abbreviation short={t(`career.squad.${column}`)} text={t(`career.squad.${column}Hint`)} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {inRosterOrder.map((member) => (
              <MemberRow key={member.id} member={member} />
            ))}
          </tbody>
        </table>
      </Panel>
    </>
  );
}

export function gainText(points: number): string {
  return points.toLocaleString(language, { signDisplay: 'exceptZero', maximumFractionDigits: 1 });
}

function MemberRow({ member }: { member: Member }): ReactNode {
  const { id: playerId, name, position, energy, growth, potential } = member;
  return (
    <tr>
      <th scope="row">
        <Button look="link" onClick={() => navigate({ screen: 'playerPage', playerId })}>
          {name}
        </Button>{' '}
        <span className="muted">· {t(`app.position.${position}`)}</span>
      </th>
      <td className="number">{energy}%</td>
      <td className="number key">{Math.round(overall(member))}</td>
      <td className="number career-loss">{fatigueLoss(energy) > 0 && `−${fatigueLoss(energy)}`}</td>
      <td className="number career-gain">{growth > 0 && gainText(growth)}</td>
      <td className="number">{potential}</td>
    </tr>
  );
}

export function RotateButton({ career }: { career: CareerView }): ReactNode {
  const rotate = async (): Promise<void> => {
    const squad = rotated(career.squad);
    const names = career.squad.bench.filter((member) => !squad.bench.includes(member)).map(({ name }) => name);
    await api.setCareerSquad({ careerId: career.id, squad: idsOf(squad) });
    const players = new Intl.ListFormat(language).format(names);
    toast(names.length > 0 ? t('career.squad.rotated', { players }) : t('career.squad.unchanged'));
  };
  return (
    <Button icon="swap" onClick={() => attempt(rotate)}>
      {t('career.squad.rotate')}
    </Button>
  );
}
