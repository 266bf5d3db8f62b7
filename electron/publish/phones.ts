import { networkInterfaces } from 'node:os';
import type { Phones } from '../../core/api/publish.ts';
import { Refusal } from '../../core/refusal.ts';
import type { Db } from '../../db/connection.ts';
import { webPage } from './page.ts';
import { type PageServer, servePage } from './server.ts';

/** A router's usual ranges, the likeliest first. Virtual machines and tunnels favour the later ones. */
const HOME_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./, /^(?!127\.)/, /^/];

/** Never stored, so the switch is off at every launch. */
let serving: { phones: Phones; server: PageServer } | null = null;
let switchings = 0;

export function networkAddresses(): string[] {
  const rank = (address: string): number => HOME_RANGES.findIndex((range) => range.test(address));
  const own = Object.values(networkInterfaces()).flatMap((cards = []) =>
    cards.filter(({ family }) => family === 'IPv4'),
  );
  return [...new Set(own.map(({ address }) => address))].sort((a, b) => rank(a) - rank(b));
}

export function phonesNow(): Phones | null {
  return serving?.phones ?? null;
}

/** On the same address the link stays as it is, so open pages follow into another language or tournament. */
export async function servePhones(db: Db, wanted: Omit<Phones, 'url'>): Promise<void> {
  const { tournamentId, address, language } = wanted;
  if (!networkAddresses().includes(address)) throw new Refusal('hall.refusal.noAddress', { address });
  const page = webPage(db, { tournamentId }, language, true);
  if (serving?.phones.address !== address) stopPhones();
  const switching = switchings;
  const server =
    serving?.server ??
    (await servePage(address).catch(({ message }: Error) => {
      throw new Refusal('hall.refusal.cannotServe', { address, cause: message });
    }));
  if (switching !== switchings) return server.close();
  server.show(page);
  serving = { phones: { ...wanted, url: server.url }, server };
}

export function stopPhones(): void {
  switchings += 1;
  serving?.server.close();
  serving = null;
}

/** A deleted tournament has no page, until undo brings it back. */
export function refreshPhones(db: Db): void {
  if (!serving) return;
  const { tournamentId, language } = serving.phones;
  try {
    serving.server.show(webPage(db, { tournamentId }, language, true));
  } catch (error) {
    serving.server.show(null);
    if (!(error instanceof Refusal)) throw error;
  }
}
