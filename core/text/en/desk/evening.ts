export const evening = {
  venue: 'Where it is played',
  venues: { screen: 'On this computer', tables: 'At real tables' },
  tables: 'Tables',
  sameAs: 'Same as last time: {{name}}',
  names: 'Name, club, ranking',
  namesHint: 'One person a line; club and ranking are optional. Columns can be pasted from a spreadsheet.',
  members: 'Members',
  newcomer: 'New',
  club: 'Club',
  elo: 'Elo {{elo}}',
  record: 'Record',
  seedBy: { elo: 'By Elo', ranking: 'By ranking', season: 'By the season' },
  tooMany: 'A tournament takes at most {{max}} people, and that would make {{people}}. Nobody was added.',
  unfit:
    'Nobody was added: check the line of {{name}}. A name or club takes 1 to {{limit}} visible characters, and a ranking up to six digits.',
  noNames: 'There is no name in that. Type a name, and then a club and a ranking if you like.',
  namesakes: 'Listed more than once: {{names}}. They enter as different people. If it is the same person, remove one.',
  namesake: 'This is not the member {{name}}, but a namesake',
  needsName: 'Type a name.',
  renameOrMerge: 'Rename or merge',
  werePeople: 'These are people at real tables',
  werePeopleHint:
    'Every entrant becomes a member of the club, and the games count for their Elo. From then on results are typed or imported, not played or simulated. Undo takes it back.',
};

export const turn = {
  title: 'Turn {{turn}}',
  previous: 'The turn before',
  next: 'The turn after',
  backTo: 'Back to turn {{turn}}',
  slips: 'Slips',
  score: 'Table {{table}}: {{pair}}',
  keys: '↑ ↓ choose the table, PgUp and PgDn the turn.',
  emptied: 'Type a score, or press Esc to keep the old one. The … button clears a result.',
  more: 'Forfeit or clear: {{pair}}',
  putOff: 'Still without a score',
  resting: 'Resting',
  move: 'Move from table {{table}}: {{pair}}',
  moveIt: 'Move',
  table: 'Table',
  free: 'free',
  moveHint: 'If the table is taken, the two games change places.',
};

export const paper = {
  table: 'Table {{table}}',
  phases: 'Phase to print',
  turnAndTable: 'turn / table',
  noSlips: 'No game is waiting to be played there.',
};
