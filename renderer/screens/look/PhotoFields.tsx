import { type ReactNode, useEffect, useRef, useState } from 'react';
import { t } from '../../app/text.ts';
import { imageOf } from '../../art/sitters.ts';
import { Button } from '../../ui/Button.tsx';
import { Field } from '../../ui/Field.tsx';
import { type Crop, paintCrop, WHOLE } from './crop.ts';

/** Above what any camera saves as a JPEG. */
const MAX_MEGABYTES = 50;
const SLIDERS = { zoom: [1, 5], across: [0, 1], down: [0, 1] } as const;

export function PhotoFields({ crop, onChange }: { crop: Crop | null; onChange: (crop: Crop) => void }): ReactNode {
  const chooser = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const open = async (file: File): Promise<void> => {
    if (file.size > MAX_MEGABYTES * 2 ** 20)
      return setProblem(t('looks.tooLarge', { file: file.name, limit: MAX_MEGABYTES }));
    const image = await imageOf(file).catch(() => null);
    setProblem(image ? null : t('looks.unreadable', { file: file.name }));
    if (image) onChange({ ...WHOLE, image });
  };
  return (
    <>
      <div className="row">
        <input
          ref={chooser}
          hidden
          type="file"
          accept="image/jpeg,image/png,image/webp,image/avif,image/gif,image/bmp"
          onChange={({ target }) => {
            if (target.files?.[0]) void open(target.files[0]);
            target.value = '';
          }}
        />
        <Button icon="import" onClick={() => chooser.current?.click()}>
          {t('looks.choosePhoto')}
        </Button>
      </div>
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
      {crop &&
        (Object.keys(SLIDERS) as (keyof typeof SLIDERS)[]).map((name) => (
          <Field key={name} label={t(`looks.${name}`)}>
            <input
              type="range"
              min={SLIDERS[name][0]}
              max={SLIDERS[name][1]}
              step={0.01}
              value={crop[name]}
              onChange={({ target }) => onChange({ ...crop, [name]: target.valueAsNumber })}
            />
          </Field>
        ))}
      <small className="muted">{t('looks.photoNote')}</small>
    </>
  );
}

export function CropPreview({ crop }: { crop: Crop }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (canvas.current) paintCrop(canvas.current, crop);
  }, [crop]);
  return <canvas ref={canvas} className="look-crop" role="img" aria-label={t('looks.kinds.photo')} />;
}
