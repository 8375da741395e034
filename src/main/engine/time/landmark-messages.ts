import { capitalised } from "../bible";
import type { Member } from "../book";
import { type Gap, middleOf, YEAR } from "./gap";
import type { Landmark } from "./landmarks";
import { gapInWords } from "./wording";

/** @param expected How far back the occasion should lie, by the earlier claim. */
export function messageOn(old: Landmark, own: Landmark, expected: Gap, about: Member | undefined): string {
  const [from, says] = [`Counting from “${old.source.text}”`, `but it says “${own.source.text}”`];
  const who = about?.phrase ?? "this person";
  if (own.manner === "dated")
    return `This is put at “${own.source.text}”, which does not fit with “${old.source.text}”.`;
  if (own.name === "death" && own.manner === "implied")
    return `${capitalised(who)} is dead by “${own.source.text}”, counting from “${old.source.text}”.`;
  if (own.name !== "birth") return `${from}, this should be ${gapInWords(expected)}, ${says}.`;
  if (expected.days[1] < 0) return `${from}, ${who} is not yet born here.`;
  const [least, most] = expected.days;
  const age =
    most === Infinity
      ? `at least ${Math.floor(least / YEAR)}`
      : least === -Infinity
        ? `at most ${Math.floor(most / YEAR)}`
        : `about ${Math.floor(middleOf(expected.days) / YEAR + 0.01)}`;
  return `${from}, ${who} should be ${age} here, ${says}.`;
}
