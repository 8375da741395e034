const DAY = 24 * 60 * 60_000;

/**
 * Which of some copies, given newest first, have had their day. The newest few always stay.
 * Of the rest, one a day stays for a month, and one every thirty days before that.
 */
export function expired<T extends { time: string }>(copies: T[], newest: number, now: Date): T[] {
  const periods = new Set<string>();
  return copies.slice(newest).filter((copy) => {
    const time = Date.parse(copy.time);
    const length = now.getTime() - time < 30 * DAY ? DAY : 30 * DAY;
    const period = `${length} ${Math.floor(time / length)}`;
    return periods.has(period) || !periods.add(period);
  });
}
