import './cards.css';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { signatureOf } from '../../../core/combinations/counts.ts';
import { api, useApi } from '../../app/api.ts';
import { t } from '../../app/text.ts';
import { typefaceLoaded } from '../../art/paint-picture.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog, DialogFoot } from '../../ui/Dialog.tsx';
import { attempt, toast } from '../../ui/toast.ts';
import { announceSaved } from '../export/save.ts';
import { paintAllStarsCard } from './all-stars-card.ts';
import { CARD, type Card } from './card.ts';
import { paintPlayerCard } from './player-card.ts';

/** Shows a player's card or the all-star team as a picture, to save or copy. */
export function CardButton({ card }: { card: Card }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button size="small" icon="star" onClick={() => setOpen(true)}>
        {titleOf(card)}
      </Button>
      {isOpen && <SignedCardDialog card={card} onClose={() => setOpen(false)} />}
    </>
  );
}

interface CardDialogProps {
  card: Card;
  onClose: () => void;
}

/** A player's card waits for his signature play. */
function SignedCardDialog({ card, onClose }: CardDialogProps): ReactNode {
  const playerId = card.kind === 'player' ? card.player.id : 0;
  const { data: counts = [], isLoading } = useApi('playerCombinations', playerId, { enabled: playerId > 0 });
  const signed = card.kind === 'player' ? { ...card, signature: signatureOf(counts) } : card;
  return !isLoading && <CardDialog card={signed} onClose={onClose} />;
}

function CardDialog({ card, onClose }: CardDialogProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const name = `${whoseIs(card)} - ${card.caption}`;
  // The card as it was when opened: what is saved is the very picture that is shown.
  const [shown] = useState(card);
  const [picture] = useState(() => Promise.withResolvers<Uint8Array<ArrayBuffer>>());
  const [isPainted, setPainted] = useState(false);
  useEffect(() => {
    if (canvas.current) picture.resolve(paint(canvas.current, shown).finally(() => setPainted(true)));
  }, [shown, picture]);
  const save = (): void => {
    onClose();
    announceSaved(async () => api.saveCard({ name, png: await picture.promise }));
  };
  const copy = (): void => {
    onClose();
    void attempt(async () => {
      const png = new Blob([await picture.promise], { type: 'image/png' });
      await navigator.clipboard.write([new ClipboardItem({ [png.type]: png })]);
      toast(t('sharing.card.copied'));
    });
  };
  return (
    <Dialog title={titleOf(card)} onClose={onClose}>
      <div className="stack">
        <canvas ref={canvas} className="card-preview" role="img" aria-label={name} aria-busy={!isPainted} />
        <DialogFoot onClose={onClose}>
          <Button icon="copy" onClick={copy}>
            {t('sharing.card.copy')}
          </Button>
          <Button look="primary" icon="export" data-autofocus onClick={save}>
            {t('sharing.card.save')}
          </Button>
        </DialogFoot>
      </div>
    </Dialog>
  );
}

function titleOf({ kind }: Card): string {
  return t(kind === 'allStars' ? 'sharing.card.allStars' : 'sharing.card.player');
}

function whoseIs(card: Card): string {
  if (card.kind === 'allStars') return t('sharing.card.allStarTeam');
  return card.kind === 'player' ? card.player.name : card.team.name;
}

async function paint(canvas: HTMLCanvasElement, card: Card): Promise<Uint8Array<ArrayBuffer>> {
  // The card's own names say which alphabets it needs.
  await typefaceLoaded(JSON.stringify(card));
  Object.assign(canvas, { width: CARD.width, height: CARD.height });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  await (card.kind === 'allStars' ? paintAllStarsCard(context, card) : paintPlayerCard(context, card));
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  return new Uint8Array(await (png as Blob).arrayBuffer());
}
