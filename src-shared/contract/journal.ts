export const journalCalls = {};
