import { type ReactNode, useState } from 'react';
import type { CareerView } from '../../../core/career/career.ts';
import { canReplace, type Prospect } from '../../../core/career/prospects.ts';
import { clubsPlace } from '../../../core/career/season.ts';
import { membersOf, overall } from '../../../core/teams/squad.ts';
import { api } from '../../app/api.ts';
import { t } from '../../app/text.ts';
import { Jersey } from '../../art/Jersey.tsx';
import { FormDialog } from '../../ui/Dialog.tsx';
import { Select } from '../../ui/Field.tsx';
import { RatingBars } from '../roster/RatingBars.tsx';

/** The one decision between two seasons. */
export function ProspectsDialog({ career, onClose }: { career: CareerView; onClose: () => void }): ReactNode {
  const [kind, setKind] = useState<Prospect['kind'] | null>(null);
  const [leavingId, setLeavingId] = useState<number | null>(null);
  const { kit } = clubsPlace(career.season).row.entrant.team;
  const chosen = career.prospects.find((prospect) => prospect.kind === kind);
  const candidates = membersOf(career.squad)
    .filter((member) => chosen && canReplace(chosen, member))
    .sort((a, b) => overall(a) + a.potential - overall(b) - b.potential);
  const leaving = candidates.find(({ id }) => id === leavingId) ?? candidates[0];
  const season = career.season.number + 1;
  const signing = kind && leaving ? { prospect: kind, replacesId: leaving.id } : null;
  return (
    <FormDialog
      wide
      title={t('career.prospects.title')}
      submitLabel={t(signing ? 'career.prospects.sign' : 'career.prospects.start', { season })}
      onSubmit={() => api.startSeason({ careerId: career.id, season, signing })}
      onClose={onClose}
    >
      <fieldset className="field">
        <legend className="muted">{t('career.prospects.rule')}</legend>
        <div className="career-prospects">
          {career.prospects.map((prospect) => (
            <label key={prospect.kind}>
              <input
                type="radio"
                name="prospect"
                checked={prospect === chosen}
                onChange={() => setKind(prospect.kind)}
              />
              <span className="badge" data-tone="gold">
                {t(`career.prospects.kind.${prospect.kind}`)}
              </span>
              <Jersey kit={kit} number={prospect.number} size={5} />
              <b className="headline">{prospect.name}</b>
              <span className="muted">{t(`app.position.${prospect.position}`)}</span>
              <b>
                {t('career.prospects.figures', {
                  rating: Math.round(overall(prospect)),
                  potential: prospect.potential,
                })}
              </b>
              <RatingBars player={prospect} />
            </label>
          ))}
          <label>
            <input type="radio" name="prospect" checked={!chosen} onChange={() => setKind(null)} />
            {t('career.prospects.nobody')}
          </label>
        </div>
      </fieldset>
      {leaving && (
        <Select
          label={t('career.prospects.replaces')}
          options={candidates.map((member) => ({
            value: member.id,
            label: t('career.prospects.member', { ...member, rating: Math.round(overall(member)) }),
          }))}
          value={leaving.id}
          onChange={setLeavingId}
        />
      )}
    </FormDialog>
  );
}
