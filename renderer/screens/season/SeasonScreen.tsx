import './season.css';
import { type ReactNode, useState } from 'react';
import type { ScreenParams } from '../../../core/route.ts';
import { type Evening, winnersOf } from '../../../core/season/ranking.ts';
import { countingText } from '../../../core/season/season.ts';
import { api, useApi } from '../../app/api.ts';
import { forgetRoutes, navigate } from '../../app/navigation.ts';
import { t } from '../../app/text.ts';
import { Button } from '../../ui/Button.tsx';
import { FormDialog } from '../../ui/Dialog.tsx';
import { Empty } from '../../ui/Empty.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { PublishButton } from '../hall/PublishButton.tsx';
import { dayText } from '../history/when.ts';
import { Race } from './Race.tsx';
import { Ranking } from './Ranking.tsx';
import { SeasonDialog } from './SeasonDialog.tsx';

export default function SeasonScreen({ seasonId }: ScreenParams['season']): ReactNode {
  const query = useApi('season', { seasonId });
  const { data: season } = query;
  const [dialog, setDialog] = useState<'edit' | 'delete' | null>(null);
  const close = (): void => setDialog(null);
  const remove = async (): Promise<void> => {
    await api.deleteSeason({ seasonId });
    forgetRoutes((route) => route.screen === 'season' && route.seasonId === seasonId);
  };
  const actions = season && (
    <>
      <PublishButton seasonId={seasonId} />
      <Button icon="edit" onClick={() => setDialog('edit')}>
        {t('club.season.edit')}
      </Button>
      <Button look="quiet" icon="trash" aria-label={t('club.season.delete')} onClick={() => setDialog('delete')} />
    </>
  );
  return (
    <Screen title={season?.name ?? ''} subtitle={season && countingText(t, season)} undoable actions={actions}>
      <Loaded query={query}>
        {(season) => (
          <>
            {season.rows.length > 0 ? (
              <Ranking season={season} />
            ) : (
              <Empty icon="chart" title={t('club.season.empty')} text={t('club.season.emptyHint')} />
            )}
            <div className="season-below">
              {season.rows.length > 0 && <Race season={season} />}
              {season.evenings.length > 0 && <Evenings evenings={season.evenings} />}
            </div>
          </>
        )}
      </Loaded>
      {dialog === 'edit' && <SeasonDialog season={season} onClose={close} />}
      {dialog === 'delete' && (
        <FormDialog
          title={t('club.season.delete')}
          submitLabel={t('desk.manage.delete')}
          danger
          onSubmit={remove}
          onClose={close}
        >
          <p>{t('club.season.deleteHint')}</p>
        </FormDialog>
      )}
    </Screen>
  );
}

function Evenings({ evenings }: { evenings: readonly Evening[] }): ReactNode {
  const title = t('hall.page.section.evenings');
  return (
    <Panel title={title}>
      <table className="table" aria-label={title}>
        <tbody>
          {evenings.map((evening, index) => (
            <tr key={evening.tournamentId}>
              <td className="number muted">{index + 1}</td>
              <th scope="row">
                <Button
                  look="link"
                  onClick={() => navigate({ screen: 'tournament', tournamentId: evening.tournamentId })}
                >
                  {evening.name}
                </Button>
              </th>
              <td>{winnersOf(t, evening)}</td>
              <td className="number muted">{dayText(evening.day)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}
