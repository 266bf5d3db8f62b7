import { expect, test } from 'vitest';
import { listTeams } from '../../../db/teams.ts';
import { withNames } from '../../../renderer/screens/new-tournament/line.ts';
import { freshDb } from '../../support/store.ts';

const added = (text) => withNames([], text, true, listTeams(freshDb()));

test('Fin, Can, José and Jose are four people', () => {
  expect(added('Fin, Can; José\nJose').lines.map(({ person, team }) => [person, team.nation])).toEqual(
    ['Fin', 'Can', 'José', 'Jose'].map((name) => [name, null]),
  );
});

test('a nation is still added by its code or its name', () => {
  expect(added('FIN, canada, Швеция').lines.map(({ team }) => team.nation)).toEqual(['FIN', 'CAN', 'SWE']);
});

test('a repeated name is handed back, not dropped', () => {
  expect(added('Anna, Boris, anna')).toMatchObject({ lines: { length: 2 }, repeated: ['anna'] });
});
