const DAY = 24 * 60 * 60_000;
const MONTH = 30 * DAY;

/**
 * Which of some copies, given newest first, have had their day. The newest few always stay.
 * Of the rest, one a day stays for a month, or with `keepsMonth` all do, and one every thirty days before that.
 * Ages count from the oldest of the few, so that a clock that jumps ahead does not age them all at once.
 */
export function expired<T extends { time: string }>(copies: T[], newest: number, keepsMonth = false): T[] {
  const periods = new Set<string>();
  const since = Date.parse(copies[newest - 1]?.time ?? "");
  return copies.slice(newest).filter((copy) => {
    const time = Date.parse(copy.time);
    const length = since - time < MONTH ? DAY : MONTH;
    if (keepsMonth && length === DAY) return false;
    const period = `${length} ${Math.floor(time / length)}`;
    return periods.has(period) || !periods.add(period);
  });
}
