export const statsCalls = {};
