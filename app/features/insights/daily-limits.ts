/**
 * The most that is counted in a day. Counts share D1's write quota with leads, and a view or tap
 * writes up to 9 rows, so a flood stops short of half the free plan's 100,000. Each kind has its
 * own limit, so that a rush of views costs no taps.
 */
export const DAILY_LIMITS = { views: 4000, taps: 600, plans: 400 } as const;

export type LimitName = keyof typeof DAILY_LIMITS;
