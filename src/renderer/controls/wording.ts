const numbers = new Intl.NumberFormat("en");

/** 6190 as "6,190". */
export const figure = (count: number) => numbers.format(count);

/** "1 word", "6,190 words". */
export const counted = (count: number, one: string, many = `${one}s`) => `${figure(count)} ${count === 1 ? one : many}`;

/** "Just now", "3 minutes ago", and after a week the date. */
export function timeAgo(time: number | string, now = Date.now()): string {
  const minutes = Math.floor((now - new Date(time).getTime()) / 60_000);
  const hours = Math.floor(minutes / 60);
  if (minutes < 1) return "Just now";
  if (hours < 1) return `${counted(minutes, "minute")} ago`;
  if (hours < 24) return `${counted(hours, "hour")} ago`;
  if (hours < 24 * 7) return `${counted(Math.floor(hours / 24), "day")} ago`;
  return new Date(time).toLocaleDateString(undefined, { dateStyle: "medium" });
}

export const capitalised = (text: string) => text.replace(/^./u, (first) => first.toUpperCase());

/** A text as a search compares it: without case, accents or curly apostrophes. */
export const folded = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();
