export const deskCalls = {};
