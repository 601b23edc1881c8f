/** When the free plan's daily quota next resets, which is at 00:00 UTC. */
export const nextReset = () => new Date().setUTCHours(24, 0, 0, 0);
