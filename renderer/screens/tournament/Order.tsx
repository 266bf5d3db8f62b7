import './order.css';
import { type ReactNode, useState } from 'react';
import { t } from '../../app/text.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Skippable } from './Skippable.tsx';

interface OrderProps<Item> {
  label: string;
  items: readonly Item[];
  nameOf: (item: Item) => string;
  onChange: (items: Item[]) => void;
  /** None can be taken out. */
  keepsAll?: boolean;
  children: (item: Item, index: number) => ReactNode;
}

/** A numbered list whose items are moved by drag or by buttons, and can be taken out. */
export function Order<Item>({ label, items, nameOf, onChange, keepsAll, children }: OrderProps<Item>): ReactNode {
  const [dragged, setDragged] = useState<string | null>(null);
  const move = (from: number, to: number): void => {
    if (from < 0 || from === to || to < 0 || to >= items.length) return;
    onChange(items.toSpliced(from, 1).toSpliced(to, 0, ...items.slice(from, from + 1)));
  };
  return (
    <Skippable count={items.length}>
      <ol className="order" aria-label={label}>
        {items.map((item, index) => {
          const name = nameOf(item);
          return (
            <li
              key={name}
              draggable
              data-dragged={name === dragged}
              onDragStart={() => setDragged(name)}
              onDragEnd={() => setDragged(null)}
              onDragOver={(event) => {
                if (dragged === null) return;
                event.preventDefault();
                move(items.map(nameOf).indexOf(dragged), index);
              }}
            >
              <Icon name="grip" />
              <span className="order-number headline">{index + 1}</span>
              {children(item, index)}
              {(['up', 'down'] as const).map((way) => (
                <Button
                  key={way}
                  look="quiet"
                  size="small"
                  icon={way}
                  aria-label={t(`desk.new.${way}`, { name })}
                  onClick={() => move(index, index + (way === 'up' ? -1 : 1))}
                />
              ))}
              {!keepsAll && (
                <Button
                  look="quiet"
                  size="small"
                  icon="close"
                  aria-label={t('desk.new.remove', { name })}
                  onClick={() => onChange(items.toSpliced(index, 1))}
                />
              )}
            </li>
          );
        })}
      </ol>
    </Skippable>
  );
}
