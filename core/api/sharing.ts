export const sharingCalls = {};
