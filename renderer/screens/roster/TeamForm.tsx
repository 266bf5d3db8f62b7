import type { ReactNode } from 'react';
import type { Kit } from '../../../core/teams/kit.ts';
import { CLUB_COLOURS, CLUB_PATTERNS } from '../../../core/teams/new-team.ts';
import { MAX_CODE_LENGTH, MAX_NAME_LENGTH, type TeamFields } from '../../../core/teams/team.ts';
import { t } from '../../app/text.ts';
import { Jersey } from '../../art/Jersey.tsx';
import { TeamBadge } from '../../art/TeamBadge.tsx';
import { Button } from '../../ui/Button.tsx';
import { Field } from '../../ui/Field.tsx';
import './team-form.css';

interface TeamFormProps {
  value: TeamFields;
  onChange: (team: TeamFields) => void;
  withCode?: boolean;
}

/** A team's name, crest and kit: fields for the caller's own form. */
export function TeamForm({ value: team, onChange, withCode }: TeamFormProps): ReactNode {
  return (
    <div className="team-form">
      <div className="team-form-preview">
        <TeamBadge team={team} size={6} />
        <Jersey kit={team.kit} number={17} size={7} />
        {!team.nation && (
          <Button size="small" icon="shuffle" onClick={() => onChange({ ...team, crest: team.crest + 1 })}>
            {t('rosters.team.otherCrest')}
          </Button>
        )}
      </div>
      <div className="stack">
        <div className="team-form-names">
          <Field label={t('rosters.team.name')}>
            <input
              required
              data-autofocus
              pattern=".*\S.*"
              maxLength={MAX_NAME_LENGTH}
              value={team.name}
              onChange={({ target }) => onChange({ ...team, name: target.value })}
            />
          </Field>
          {withCode && (
            <Field label={t('rosters.team.code')} hint={t('rosters.team.codeHint')}>
              <input
                size={MAX_CODE_LENGTH}
                maxLength={MAX_CODE_LENGTH}
                value={team.code ?? ''}
                onChange={({ target }) => onChange({ ...team, code: target.value.toUpperCase() || null })}
              />
            </Field>
          )}
        </div>
        <KitEditor kit={team.kit} onChange={(kit) => onChange({ ...team, kit })} />
      </div>
    </div>
  );
}

const PARTS = ['base', 'trim', 'accent'] as const;

function KitEditor({ kit, onChange }: { kit: Kit; onChange: (kit: Kit) => void }): ReactNode {
  return (
    <>
      <fieldset className="field">
        <legend className="caption">{t('rosters.team.colours')}</legend>
        <div className="swatches">
          {CLUB_COLOURS.map((colours, index) => (
            <input
              key={colours.base}
              type="radio"
              name="colours"
              className="swatch"
              aria-label={t('rosters.team.colourSet', { number: index + 1 })}
              style={{ background: `linear-gradient(135deg, ${colours.base} 62%, ${colours.trim} 0)` }}
              checked={PARTS.every((part) => kit[part] === colours[part])}
              onChange={() => onChange({ ...kit, ...colours })}
            />
          ))}
        </div>
      </fieldset>
      <div className="row">
        {PARTS.map((part) => (
          <Field key={part} label={t(`rosters.team.${part}`)}>
            <input
              type="color"
              value={kit[part]}
              onChange={({ target }) => onChange({ ...kit, [part]: target.value })}
            />
          </Field>
        ))}
      </div>
      <fieldset className="field">
        <legend className="caption">{t('rosters.team.pattern')}</legend>
        <div className="swatches">
          {CLUB_PATTERNS.map((pattern) => (
            <label key={pattern} className="team-form-pattern">
              <input
                type="radio"
                name="pattern"
                checked={kit.pattern === pattern}
                onChange={() => onChange({ ...kit, pattern })}
              />
              <Jersey kit={{ ...kit, pattern }} size={2.8} label={t(`rosters.team.patterns.${pattern}`)} />
            </label>
          ))}
        </div>
      </fieldset>
    </>
  );
}
