import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { EMPTY_RECORD } from '../../../core/match/match.ts';
import type { MatchRecord } from '../../../core/match/record.ts';
import type { ScreenParams } from '../../../core/route.ts';
import { api } from '../../app/api.ts';
import { replaceRoute } from '../../app/navigation.ts';
import { t } from '../../app/text.ts';
import { messageOf, toast } from '../../ui/toast.ts';
import { Ice } from './Ice.tsx';
import { Lobby } from './Lobby.tsx';
import { Result } from './Result.tsx';

export default function MatchScreen({ sheet, resumeFrom }: ScreenParams['match']): ReactNode {
  const [started, setStarted] = useState<ScreenParams['match'] | null>(null);
  useEffect(() => {
    if (!resumeFrom) return;
    setStarted({ sheet, resumeFrom });
    // Left in the route, Back from another screen would play the match from there a second time.
    replaceRoute({ screen: 'match', sheet });
  }, [sheet, resumeFrom]);
  if (started) return <Match {...started} />;
  return resumeFrom ? null : <Lobby sheet={sheet} onStart={(settled) => setStarted({ sheet: settled })} />;
}

function Match({ sheet, resumeFrom }: ScreenParams['match']): ReactNode {
  const [restarts, setRestarts] = useState(0);
  const [isDone, setDone] = useState(false);
  const hasWarned = useRef(false);
  const saving = useMutation({ mutationFn: (record: MatchRecord) => api.recordMatch({ sheet, record }) });

  // A full disk is no reason to stop the game, and saying so once is enough.
  const keepProgress = (record: MatchRecord): void =>
    void api.keepMatchProgress({ sheet, record }).catch((error) => {
      if (!hasWarned.current) toast(t('play.match.progressNotKept', { cause: messageOf(error) }));
      hasWarned.current = true;
    });

  // Left before its first face-off, it is still this match that is kept, not an earlier one.
  const keepStart = useEffectEvent(() => keepProgress(resumeFrom ?? EMPTY_RECORD));
  useEffect(() => keepStart(), []);

  if (isDone && saving.variables) return <Result sheet={sheet} record={saving.variables} saving={saving} />;
  return (
    <Ice
      key={restarts}
      sheet={sheet}
      resumeFrom={restarts === 0 ? resumeFrom : undefined}
      onFaceOff={keepProgress}
      onEnd={saving.mutate}
      onDone={() => setDone(true)}
      onRestart={() => {
        keepProgress(EMPTY_RECORD);
        setRestarts(restarts + 1);
      }}
    />
  );
}
