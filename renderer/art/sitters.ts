import { useEffect, useState } from 'react';
import { personKey } from '../../core/stats/match-row.ts';
import type { Kit } from '../../core/teams/kit.ts';
import type { Looks, StoredLook, Wearer } from '../../core/teams/look.ts';
import { personKit } from '../../core/teams/new-team.ts';
import type { Player } from '../../core/teams/team.ts';
import { api, queryClient, useApi } from '../app/api.ts';
import type { Sitter } from './pictures/portrait.ts';

/** Whose portrait it is. A person has colours of his own, unless a kit is given. */
export type Subject =
  { player: Pick<Player, 'id' | 'name' | 'number'>; kit: Kit; goalie?: boolean } | { person: string; kit?: Kit };

const PLAIN_SHIRT: StoredLook = { look: { kind: 'shirt' }, hasPhoto: false };

/** A photograph's address lives as long as its image. */
const addresses = new FinalizationRegistry(URL.revokeObjectURL);

// Kept between screens, so that a face never shows as a shirt first.
queryClient.setQueryDefaults(['looks'], { gcTime: Number.POSITIVE_INFINITY });

export function wearerOf(subject: Subject): Wearer {
  return 'person' in subject ? { person: subject.person } : { playerId: subject.player.id };
}

/** Undefined until the look is known. */
export function useSitter(subject: Subject): Sitter | undefined {
  const looks = useApi('looks', undefined).data;
  const { look, hasPhoto } = storedLookOf(subject, looks);
  const bytes = useApi('photo', wearerOf(subject), { enabled: hasPhoto }).data;
  const [decoded, setDecoded] = useState<{ bytes: Uint8Array; photo: HTMLImageElement }>();
  useEffect(() => {
    if (bytes) void imageOf(bytes).then((photo) => setDecoded({ bytes, photo }));
  }, [bytes]);
  const photo = hasPhoto ? (decoded?.bytes === bytes ? decoded?.photo : undefined) : null;
  return looks && photo !== undefined ? { ...dressOf(subject), look, photo } : undefined;
}

export async function sitterOf(subject: Subject): Promise<Sitter> {
  const { look } = storedLookOf(subject, await api.looks());
  const bytes = await api.photo(wearerOf(subject));
  return { ...dressOf(subject), look, photo: bytes && (await imageOf(bytes)) };
}

export async function imageOf(bytes: Uint8Array | Blob): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([bytes as BlobPart]));
  addresses.register(image, image.src);
  await image.decode();
  return image;
}

function storedLookOf(subject: Subject, looks: Looks | undefined): StoredLook {
  const stored =
    'person' in subject ? looks?.people.get(personKey(subject.person)) : looks?.players.get(subject.player.id);
  return stored ?? PLAIN_SHIRT;
}

function dressOf(subject: Subject): Omit<Sitter, 'look' | 'photo'> {
  return 'person' in subject
    ? { name: subject.person, number: null, kit: subject.kit ?? personKit(subject.person), goalie: false }
    : { name: subject.player.name, number: subject.player.number, kit: subject.kit, goalie: subject.goalie ?? false };
}
