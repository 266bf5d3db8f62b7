import { type ReactNode, useState } from 'react';
import { BEST_RATING, EQUAL_RATINGS, WEAKEST_RATING } from '../../../core/match/setup.ts';
import { MAX_NAME_LENGTH, type Player, type PlayerFields, POSITIONS } from '../../../core/teams/team.ts';
import { api } from '../../app/api.ts';
import { t } from '../../app/text.ts';
import { FormDialog } from '../../ui/Dialog.tsx';
import { Field, Select } from '../../ui/Field.tsx';
import { ratingsOf } from './RatingBars.tsx';

const NEWCOMER: PlayerFields = { name: '', number: null, position: 'F', ratings: EQUAL_RATINGS };

interface PlayerDialogProps {
  teamId: number;
  /** Without one, the dialog adds a player. */
  player?: Player;
  onClose: () => void;
}

export function PlayerDialog({ teamId, player, onClose }: PlayerDialogProps): ReactNode {
  const [fields, setFields] = useState<PlayerFields>(player ?? NEWCOMER);
  const edit = (changed: Partial<PlayerFields>): void => setFields({ ...fields, ...changed });
  return (
    <FormDialog
      title={player ? t('rosters.player.edit', { player: player.name }) : t('rosters.player.add')}
      onSubmit={() =>
        player ? api.editPlayer({ ...fields, id: player.id }) : api.addPlayer({ teamId, player: fields })
      }
      onClose={onClose}
    >
      <Field label={t('rosters.player.name')}>
        <input
          required
          pattern=".*\S.*"
          maxLength={MAX_NAME_LENGTH}
          value={fields.name}
          onChange={({ target }) => edit({ name: target.value })}
        />
      </Field>
      <div className="columns roster-pair">
        <Field label={t('rosters.player.number')}>
          <input
            type="number"
            min={0}
            max={99}
            value={fields.number ?? ''}
            onChange={({ target }) => edit({ number: target.value === '' ? null : target.valueAsNumber })}
          />
        </Field>
        <Select
          label={t('rosters.player.position')}
          options={POSITIONS.map((value) => ({ value, label: t(`app.position.${value}`) }))}
          value={fields.position}
          onChange={(position) => edit({ position })}
        />
      </div>
      {ratingsOf(fields.position).map((rating) => (
        <Field key={rating} label={`${t(`rosters.rating.${rating}`)}: ${Math.round(fields.ratings[rating])}`}>
          <input
            type="range"
            min={WEAKEST_RATING}
            max={BEST_RATING}
            value={fields.ratings[rating]}
            onChange={({ target }) => edit({ ratings: { ...fields.ratings, [rating]: target.valueAsNumber } })}
          />
        </Field>
      ))}
      <small className="muted">{t('rosters.rating.note')}</small>
    </FormDialog>
  );
}
