import type { Vocabulary } from "../runtime";

/** A token this many nats behind the likeliest is not looked at. */
const REACH = 18;

/** Bars every token whose text does not pass, and those too unlikely to be worth decoding, except the one `spared`. */
export function barAllBut(
  passes: (piece: string) => boolean,
  logits: Float32Array,
  { decode }: Vocabulary,
  spared?: number,
) {
  const least = logits.reduce((top, logit) => Math.max(top, logit), -Infinity) - REACH;
  logits.forEach((logit, token) => {
    if (token !== spared && (logit < least || !passes(decode([token])))) logits[token] = -Infinity;
  });
}
