type Triple = readonly [number, number, number];
type Transform = readonly [Triple, Triple, Triple];

/** What is left of linear red, green and blue: Machado, Oliveira and Fernandes (2009), at full severity. */
const VISIONS = {
  full: [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ],
  protanopia: [
    [0.152286, 1.052583, -0.204868],
    [0.114503, 0.786281, 0.099216],
    [-0.003882, -0.048116, 1.051998],
  ],
  deuteranopia: [
    [0.367322, 0.860646, -0.227968],
    [0.280085, 0.672501, 0.047413],
    [-0.01182, 0.04294, 0.968881],
  ],
  tritanopia: [
    [1.255528, -0.076749, -0.178779],
    [-0.078411, 0.930809, 0.147602],
    [0.004733, 0.691367, 0.3039],
  ],
} satisfies Record<string, Transform>;

// The two steps of Oklab (Ottosson, 2020), a space where equal distances look equally different.
const TO_CONES: Transform = [
  [0.412221, 0.536333, 0.051446],
  [0.211903, 0.6807, 0.107397],
  [0.088302, 0.281719, 0.629979],
];
const TO_OKLAB: Transform = [
  [0.210454, 0.793618, -0.004072],
  [1.977998, -2.428592, 0.450594],
  [0.025904, 0.782772, -0.808676],
];

/** From 0 for black to 1 for white. */
export function lightness(colour: string): number {
  return seenWith(VISIONS.full, colour)[0];
}

/** How different two colours look to whoever tells them apart worst. Black and white are 1 apart. */
export function leastDifference(one: string, other: string): number {
  const differences = Object.values(VISIONS).map((vision) => {
    const [first, second] = [seenWith(vision, one), seenWith(vision, other)];
    return Math.hypot(first[0] - second[0], first[1] - second[1], first[2] - second[2]);
  });
  return Math.min(...differences);
}

/** `from`, moved the given share of the way to `to`. */
export function mix(from: string, to: string, share: number): string {
  const target = channels(to);
  const mixed = channels(from).map((channel, index) => Math.round(channel + ((target[index] ?? 0) - channel) * share));
  return `#${mixed.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

function seenWith(vision: Transform, colour: string): Triple {
  const light = each(channels(colour), toLinear);
  const seen = each(transformed(vision, light), (channel) => Math.min(1, Math.max(0, channel)));
  return transformed(TO_OKLAB, each(transformed(TO_CONES, seen), Math.cbrt));
}

function channels(colour: string): Triple {
  return each([1, 3, 5], (at) => Number.parseInt(colour.slice(at, at + 2), 16));
}

function toLinear(byte: number): number {
  const level = byte / 255;
  return level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
}

function transformed(rows: Transform, [a, b, c]: Triple): Triple {
  return each(rows, (row) => row[0] * a + row[1] * b + row[2] * c);
}

function each<Item>([a, b, c]: readonly [Item, Item, Item], change: (item: Item) => number): Triple {
  return [change(a), change(b), change(c)];
}
