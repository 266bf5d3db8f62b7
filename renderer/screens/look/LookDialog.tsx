import { type ReactNode, useState } from 'react';
import { seedFrom } from '../../../core/random.ts';
import { type FaceLook, type Look, MAX_LETTERING, type ShirtLook, type Wearer } from '../../../core/teams/look.ts';
import { playerName } from '../../../core/text/player-name.ts';
import { api } from '../../app/api.ts';
import { t } from '../../app/text.ts';
import { PictureView } from '../../art/PictureView.tsx';
import { portraitPicture, type Sitter, surnameOf } from '../../art/pictures/portrait.ts';
import { HAIR_COLOURS, SKIN_TONES } from '../../art/theme.ts';
import { Button } from '../../ui/Button.tsx';
import { FormDialog } from '../../ui/Dialog.tsx';
import { Choice, Field } from '../../ui/Field.tsx';
import { type Crop, jpegOf, WHOLE } from './crop.ts';
import { CropPreview, PhotoFields } from './PhotoFields.tsx';

const KINDS = ['shirt', 'face', 'photo'] as const;

interface LookDialogProps {
  wearer: Wearer;
  sitter: Sitter;
  onClose: () => void;
}

export function LookDialog({ wearer, sitter, onClose }: LookDialogProps): ReactNode {
  const { look } = sitter;
  const [kind, setKind] = useState<(typeof KINDS)[number]>(sitter.photo ? 'photo' : look.kind);
  const [shirt, setShirt] = useState<ShirtLook>(look.kind === 'shirt' ? look : { kind: 'shirt' });
  const [face, setFace] = useState<FaceLook>(
    look.kind === 'face' ? look : { kind: 'face', seed: seedFrom(sitter.name) },
  );
  const [crop, setCrop] = useState<Crop | null>(sitter.photo && { ...WHOLE, image: sitter.photo });
  const drawing: Look = { shirt, face, photo: look }[kind];
  const save = async (): Promise<void> => {
    if (kind !== 'photo') return api.setLook({ wearer, look: drawing, photo: null });
    if (!crop) throw new Error(t('looks.noPhoto'));
    // Each new JPEG loses a little, so an untouched one is left alone.
    if (crop.image !== sitter.photo || crop.zoom !== WHOLE.zoom)
      await api.setLook({ wearer, look, photo: await jpegOf(crop) });
  };
  return (
    <FormDialog title={t('looks.title', { name: playerName(t, sitter.name) })} wide onSubmit={save} onClose={onClose}>
      <div className="look-form">
        {kind === 'photo' && crop ? (
          <CropPreview crop={crop} />
        ) : (
          <PictureView picture={portraitPicture({ ...sitter, look: drawing, photo: null })} size={13} />
        )}
        <div className="stack">
          <Choice
            label={t('looks.kind')}
            options={KINDS.map((value) => ({ value, label: t(`looks.kinds.${value}`) }))}
            value={kind}
            onChange={setKind}
          />
          {kind === 'shirt' && <ShirtFields look={shirt} sitter={sitter} onChange={setShirt} />}
          {kind === 'face' && <FaceFields look={face} onChange={setFace} />}
          {kind === 'photo' && <PhotoFields crop={crop} onChange={setCrop} />}
          {kind !== 'photo' && sitter.photo && <p className="muted">{t('looks.dropsPhoto')}</p>}
        </div>
      </div>
    </FormDialog>
  );
}

interface FieldsProps<Kind> {
  look: Kind;
  onChange: (look: Kind) => void;
}

function ShirtFields({ look, sitter, onChange }: FieldsProps<ShirtLook> & { sitter: Sitter }): ReactNode {
  return (
    <div className="row">
      <Field label={t('looks.lettering')}>
        <input
          maxLength={MAX_LETTERING}
          placeholder={surnameOf(sitter.name)}
          value={look.lettering ?? ''}
          onChange={({ target }) => onChange({ ...look, lettering: target.value || undefined })}
        />
      </Field>
      {sitter.number === null && (
        <Field label={t('rosters.player.number')}>
          <input
            type="number"
            min={0}
            max={99}
            value={look.number ?? ''}
            onChange={({ target }) =>
              onChange({ ...look, number: target.value === '' ? undefined : target.valueAsNumber })
            }
          />
        </Field>
      )}
    </div>
  );
}

function FaceFields({ look, onChange }: FieldsProps<FaceLook>): ReactNode {
  return (
    <>
      {(['skin', 'hair'] as const).map((part) => (
        <fieldset key={part} className="field">
          <legend className="caption">{t(`looks.${part}`)}</legend>
          <div className="swatches">
            {{ skin: SKIN_TONES, hair: HAIR_COLOURS }[part].map((colour, index) => (
              <input
                key={colour}
                type="radio"
                name={part}
                className="swatch"
                aria-label={t('looks.tone', { number: index + 1 })}
                style={{ background: colour }}
                checked={look[part] === index}
                onChange={() => onChange({ ...look, [part]: index })}
              />
            ))}
          </div>
        </fieldset>
      ))}
      <div className="row">
        <Button icon="shuffle" onClick={() => onChange({ ...look, seed: look.seed + 1 })}>
          {t('looks.otherFace')}
        </Button>
      </div>
    </>
  );
}
