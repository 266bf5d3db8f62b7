export const hall = {
  change: {
    tables_one: 'Play on {{count}} table',
    tables_other: 'Play on {{count}} tables',
    move: 'Move a game to table {{table}}',
  },
  refusal: {
    noTurn: 'No game is waiting to be played.',
    noTable: 'There is no table {{table}}: the last is {{count}}.',
  },
  turn: 'Turn {{turn}}',
  tables: 'Tables',
  setTables: 'Deal the turns again',
  tablesHint: 'A turn that has begun stays as it is, but for games at tables that are gone.',
  finish: {
    at: 'Ends at about {{time}}',
    between: 'Ends between {{from}} and {{to}}',
    length: '{{length}} of play',
    long: 'Takes {{length}} of play',
    hours: '{{hours}} h {{minutes}} min',
    minutes: '{{minutes}} min',
  },
  clock: {
    title: 'Clock',
    start: 'Start the clock',
    pause: 'Pause',
    resume: 'Go on',
    reset: 'Reset the clock',
    warning: 'Get ready',
    playing: 'Playing',
    paused: 'Paused',
    over: 'Time is up',
  },
};
