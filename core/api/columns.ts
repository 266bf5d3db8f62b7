// A long answer is mostly rows of one shape, which name the same few teams and matches again and again. By columns,
// each key and each shared object is written once, which makes its JSON several times shorter and quicker to read.

type Fields = Record<string, unknown>;

/** Some values: as they are, or, where all are lists or all are objects of one shape, taken apart. */
export type Column =
  | { values: readonly unknown[] }
  | { lengths: number[]; items: Column }
  | { places: number[]; fields: [key: string, column: Column][] };

/** `values` have to be plain JSON. */
export function columnOf(values: readonly unknown[]): Column {
  if (values.length > 0 && values.every(Array.isArray))
    return { lengths: values.map((list) => list.length), items: columnOf(values.flat()) };
  if (!values.every(isFields)) return { values };
  const distinct = new Map<Fields, number>();
  const places = values.map((value) => {
    if (!distinct.has(value)) distinct.set(value, distinct.size);
    return distinct.get(value) as number;
  });
  const objects = [...distinct.keys()];
  const keys = Object.keys(objects[0] ?? {});
  const cells = keys.map((key) => objects.map((object) => object[key]));
  const isOneShape =
    objects.every((object) => Object.keys(object).length === keys.length) &&
    cells.every((column) => !column.includes(undefined));
  if (!isOneShape) return { values };
  return { places, fields: keys.map((key, index) => [key, columnOf(cells[index] as unknown[])]) };
}

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A column of this many objects is worth a pause before it is built. */
const MANY_OBJECTS = 500;

export async function valuesIn(column: Column, pause?: () => Promise<unknown>): Promise<readonly unknown[]> {
  if ('values' in column) return column.values;
  if ('lengths' in column) {
    const items = await valuesIn(column.items, pause);
    let end = 0;
    return column.lengths.map((length) => {
      end += length;
      return items.slice(end - length, end);
    });
  }
  const keys = column.fields.map(([key]) => key);
  const cells: (readonly unknown[])[] = [];
  for (const [, field] of column.fields) cells.push(await valuesIn(field, pause));
  if (column.places.length >= MANY_OBJECTS) await pause?.();
  // Copies of one blank share a layout. An object that gains its keys one by one becomes a slow dictionary.
  const blank: Fields = Object.fromEntries(keys.map((key) => [key, null]));
  const objects: Fields[] = [];
  return column.places.map((place) => {
    if (place < objects.length) return objects[place];
    const object = { ...blank };
    for (let at = 0; at < keys.length; at++) object[keys[at] as string] = cells[at]?.[place];
    objects.push(object);
    return object;
  });
}
