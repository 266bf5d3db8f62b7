export const STAGES = ['group', 'quarterfinal', 'semifinal', 'bronze', 'final'] as const;
export type Stage = (typeof STAGES)[number];

export const DECISIONS = ['regulation', 'overtime', 'shootout'] as const;
export type Decided = (typeof DECISIONS)[number];
