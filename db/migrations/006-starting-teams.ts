export const startingTeams = '';
