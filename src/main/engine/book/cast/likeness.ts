/** How two sets of names compare by their words alone, and when that settles that they are two people's. */
import { sum } from "../../../../shared/lists";
import { type Name, namesClash, wordSet } from "../../reader";
import type { Identity } from "./identity";
import { isNearName, isPetName } from "./nicknames";

/** A title and the pronouns are at odds beyond doubt past this. */
const OPPOSITE = 0.55;
const RANKS = wordSet("captain major colonel general lieutenant sergeant corporal admiral commander");

export const some = <Item>(ours: Iterable<Item>, theirs: Iterable<Item>, test: (one: Item, other: Item) => boolean) => {
  for (const one of ours) for (const other of theirs) if (test(one, other)) return true;
  return false;
};
export const isSame = (one: string, other: string) => one === other;
const isInitial = (one: string, other: string) => one[0] === other[0] && Math.min(one.length, other.length) === 1;

export type Words = ReadonlyMap<string, number>;

export const anyPair = (ours: Words, theirs: Words, test: typeof isSame) => {
  for (const one of ours.keys()) for (const other of theirs.keys()) if (test(one, other)) return true;
  return false;
};

export function likeness(ours: Words, theirs: Words): "unknown" | "same" | "pet" | "near" | "other" {
  if (ours.size === 0 || theirs.size === 0) return "unknown";
  if (anyPair(ours, theirs, isSame)) return "same";
  if (anyPair(ours, theirs, isPetName)) return "pet";
  const hasOnlyInitials = [ours, theirs].some((words) => [...words.keys()].every(({ length }) => length === 1));
  return anyPair(ours, theirs, isNearName) || (hasOnlyInitials && anyPair(ours, theirs, isInitial)) ? "near" : "other";
}

/** Master Tom grows up to be Mr. Tom, but Old Tom is never Young Tom. */
const isAge = (title: string) => title === "old" || title === "young";
const clash = (a: Name, b: Name, { surnames }: Identity) =>
  a.parts.at(-1) === b.parts.at(-1) &&
  namesClash(a, b) &&
  (surnames.has(a.parts.at(-1)!) || a.of !== b.of || (a.titles.some(isAge) && b.titles.some(isAge)));

/** An officer is not also called Miss or Mrs. */
const isOfficerAndLady = ({ titles }: Identity, other: Identity) =>
  (other.titles.has("miss") || other.titles.has("mrs")) && [...titles].some((title) => RANKS.has(title));

/** The first word of a name that is used once, with no title, may be one that the parser has run into it. */
const hasFirstName = ({ givenNames, forms }: Identity) =>
  sum(givenNames.values()) > 1 || forms.some(({ name }) => name.parts.length > 1 && name.titles.length > 0);

const areRelatives = (one: Identity, other: Identity) =>
  anyPair(one.surnames, other.surnames, isSame) &&
  ((likeness(one.givenNames, other.givenNames) === "other" && hasFirstName(one) && hasFirstName(other)) ||
    isOfficerAndLady(one, other) ||
    isOfficerAndLady(other, one));

/** Mr. and Mrs. Hale, Mrs. and Miss Hale, and Joe and Larry Hale are two, whatever else the book shows. */
export const areSurelyTwo = (one: Identity, other: Identity) =>
  (Boolean(one.stated ?? other.stated) && one.gender * other.gender < -OPPOSITE) ||
  Boolean(one.settledKind && other.settledKind) ||
  one.main.plural !== other.main.plural ||
  areRelatives(one, other) ||
  some(one.forms, other.forms, (a, b) => clash(a.name, b.name, one));

/** Whether all the words of one's name are in a name of the other's. */
export const isPartOf = (one: Identity, other: Identity) =>
  some(one.forms, other.forms, (a, b) => a.name.parts.every((part) => b.name.parts.includes(part)));
