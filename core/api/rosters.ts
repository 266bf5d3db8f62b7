export const rostersCalls = {};
