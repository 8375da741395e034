import type { Word } from "../reader";

export const CALENDAR =
  /day$|^(january|february|march|april|may|june|july|august|september|october|november|december|christmas)$/;
const TIMES =
  /^(morning|afternoon|evening|night|midnight|noon|dawn|dusk|week|weekend|month|year|spring|summer|autumn|winter|o'clock)$/;

export const isTime = ({ lemma }: Word) => CALENDAR.test(lemma) || TIMES.test(lemma);
