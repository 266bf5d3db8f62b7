import type { ReactNode } from 'react';
import { partnerOf, type SeatName } from '../../../core/match/seats.ts';
import { LEVELS, STYLES } from '../../../core/match/setup.ts';
import type { Side } from '../../../core/match/sides.ts';
import type { QuickSide } from '../../../core/teams/quick-match.ts';
import { MAX_NAME_LENGTH } from '../../../core/teams/team.ts';
import { t } from '../../app/text.ts';
import { Choice, Field, Select } from '../../ui/Field.tsx';

interface PlayedByProps {
  side: Side;
  value: QuickSide;
  onChange(changed: Partial<QuickSide>): void;
}

export function PlayedBy({
  side,
  value: { isPerson, name, partner, level, style },
  onChange,
}: PlayedByProps): ReactNode {
  const nameField = (field: 'name' | 'partner', seat: SeatName, typed: string): ReactNode => (
    <Field label={t(`play.quick.${field}`)}>
      <input
        value={typed}
        maxLength={MAX_NAME_LENGTH}
        placeholder={t(`play.quick.defaultName.${seat}`)}
        onChange={(event) => onChange({ [field]: event.target.value })}
      />
    </Field>
  );
  return (
    <>
      <Choice
        label={t('play.quick.playedBy')}
        options={[
          { value: 1, label: t('play.quick.person') },
          { value: 2, label: t('play.quick.doubles') },
          { value: 0, label: t('app.computer') },
        ]}
        value={isPerson ? (partner === null ? 1 : 2) : 0}
        onChange={(people) => onChange({ isPerson: people > 0, partner: people === 2 ? '' : null })}
      />
      {isPerson ? (
        <div className="quick-names">
          {nameField('name', side, name)}
          {partner !== null && nameField('partner', partnerOf(side), partner)}
        </div>
      ) : (
        <div className="row">
          <Choice
            label={t('play.quick.level')}
            options={LEVELS.map((value) => ({ value, label: t(`app.level.${value}`) }))}
            value={level}
            onChange={(chosen) => onChange({ level: chosen })}
          />
          <Select
            label={t('play.quick.style')}
            options={STYLES.map((value) => ({ value, label: t(`play.quick.styles.${value}`) }))}
            value={style}
            onChange={(chosen) => onChange({ style: chosen })}
          />
        </div>
      )}
    </>
  );
}
