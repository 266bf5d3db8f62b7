import { type ReactNode, useState } from 'react';
import type { Side } from '../../../core/match/sides.ts';
import type { MatchSheet } from '../../../core/teams/sheet.ts';
import { nameOf, t } from '../../app/text.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { LineUpEditor } from '../roster/LineUpEditor.tsx';
import { kitsOf } from './board.ts';
import type { LiveMatch } from './live-match.ts';

interface SubstitutionsProps {
  sheet: MatchSheet;
  match: LiveMatch;
  side: Side;
  onClose(): void;
}

export function Substitutions({ sheet, match, side, onClose }: SubstitutionsProps): ReactNode {
  const [squad, setSquad] = useState(match.bench.wanted(side));
  const isFaceOff = match.board.get().moment === 'faceOff';
  return (
    <Dialog wide title={t('play.match.pause.substitutionsOf', { team: nameOf(sheet[side].team) })} onClose={onClose}>
      <div className="stack">
        <LineUpEditor
          squad={squad}
          kit={kitsOf(sheet)[side]}
          onChange={(changed) => {
            match.bench.want(side, changed);
            setSquad(changed);
          }}
        />
        <div className="row dialog-buttons">
          <p className="muted">{t(isFaceOff ? 'play.match.pause.atThisFaceOff' : 'play.match.pause.atNextFaceOff')}</p>
          <Button look="primary" onClick={onClose}>
            {t('play.match.pause.done')}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
