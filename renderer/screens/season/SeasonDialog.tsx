import './season.css';
import { type ReactNode, useState } from 'react';
import {
  MAX_SEASON_TOURNAMENTS,
  pointsText,
  readPoints,
  type Season,
  USUAL_POINTS,
} from '../../../core/season/season.ts';
import { MAX_NAME_LENGTH } from '../../../core/teams/team.ts';
import { api, useApi } from '../../app/api.ts';
import { t } from '../../app/text.ts';
import { FormDialog } from '../../ui/Dialog.tsx';
import { Field, Switch } from '../../ui/Field.tsx';
import { NumberField } from '../tournament/plan/NumberField.tsx';

interface SeasonDialogProps {
  /** Without it, a season is started. */
  season?: Season;
  onSaved?: (seasonId: number) => void;
  onClose: () => void;
}

export function SeasonDialog({ season, onSaved, onClose }: SeasonDialogProps): ReactNode {
  const { data: tournaments = [] } = useApi('tournamentNames', undefined);
  const [name, setName] = useState(season?.name ?? '');
  const [points, setPoints] = useState(pointsText(season?.points ?? USUAL_POINTS));
  const [best, setBest] = useState(season?.best ?? null);
  const [tournamentIds, setTournamentIds] = useState(season?.tournamentIds ?? []);
  const save = async (): Promise<void> => {
    const seasonId = await api.saveSeason({ id: season?.id, name, points: readPoints(points), best, tournamentIds });
    onSaved?.(seasonId);
  };
  return (
    <FormDialog title={t(season ? 'club.season.edit' : 'club.season.new')} onSubmit={save} onClose={onClose}>
      <Field label={t('desk.new.name')}>
        <input required maxLength={MAX_NAME_LENGTH} value={name} onChange={({ target }) => setName(target.value)} />
      </Field>
      <Field label={t('club.season.points')} hint={t('club.season.pointsHint')}>
        <input required value={points} onChange={({ target }) => setPoints(target.value)} />
      </Field>
      <NumberField
        label={t('club.season.best')}
        empty={t('club.season.all')}
        max={MAX_SEASON_TOURNAMENTS}
        value={best}
        onChange={setBest}
      />
      <fieldset className="field">
        <legend className="caption">{t('hall.page.section.evenings')}</legend>
        <div className="stack season-choices">
          {tournaments.map(({ id, name }) => (
            <Switch
              key={id}
              label={name}
              checked={tournamentIds.includes(id)}
              onChange={(counts) =>
                setTournamentIds(counts ? [...tournamentIds, id] : tournamentIds.filter((other) => other !== id))
              }
            />
          ))}
          {tournaments.length === 0 && <p className="muted">{t('desk.list.empty')}</p>}
        </div>
      </fieldset>
    </FormDialog>
  );
}
