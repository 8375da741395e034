/**
 * Harder versions of a labelled novel, made by changing its names. Few novels have a father and a son both on stage,
 * or keep back the full name that ties "Emily" to "Mrs. Ash", so these are made from the people who are there.
 */
import type { Census } from "../../../src/main/engine/book/cast/census";
import { type Form, formsIn } from "../../../src/main/engine/book/cast/forms";
import { Identity } from "../../../src/main/engine/book/cast/identity";
import { NameUsage } from "../../../src/main/engine/book/cast/usage";
import { groupBy } from "../../../src/shared/lists";
import { type Labelled, MIXED } from "./labels";

/** How many of the most used people have their names changed. */
const MAIN = 12;
/** None of these is in the labelled novels as someone's name. */
const RANKS = ["admiral", "sheriff", "commander"];

/** Each changed key, with its new one, or with null if the name is to go. */
type Changes = Map<string, string | null>;

function changed({ censuses, labels }: Labelled, changes: Changes): Labelled {
  const keyFor = (key: string) => (changes.has(key) ? (changes.get(key) ?? "") : key);
  const recount = (census: Census): Census => ({
    ...census,
    named: census.named.map((tally) => ({ ...tally, key: keyFor(tally.key) })),
    meetings: census.meetings.map((row) => ({ ...row, one: keyFor(row.one), other: keyFor(row.other) })),
  });
  return {
    censuses: censuses.map(recount),
    labels: new Map([...labels].map(([key, person]) => [keyFor(key), person])),
  };
}

function peopleOf({ censuses, labels }: Labelled): Identity[] {
  const forms = formsIn(censuses);
  const usage = new NameUsage(forms);
  const labelled = [...forms.values()].filter(({ key }) => (labels.get(key) ?? MIXED) !== MIXED);
  const people = [...groupBy(labelled, ({ key }) => labels.get(key)).values()].map(([first, ...others]) => {
    const person = new Identity(usage, first!);
    for (const form of others) person.add(form);
    return person;
  });
  return people.sort((a, b) => b.uses - a.uses).slice(0, MAIN);
}

const isFull = ({ name }: Form) => name.parts.length > 1;

/** Nobody has a full name. */
const unbridged = (novel: Labelled) =>
  changed(novel, new Map(peopleOf(novel).flatMap(({ forms }) => forms.filter(isFull).map(({ key }) => [key, null]))));

/** The junior takes the senior's surname, and leaves the senior its short forms. */
function adopt(senior: Identity, junior: Identity, keepsFirstName: boolean, changes: Changes): void {
  const [surname] = senior.surnames.keys();
  const isSurname = (person: Identity, { name }: Form) => name.parts.every((part) => person.surnames.has(part));
  for (const form of keepsFirstName ? [] : senior.forms) if (!isSurname(senior, form)) changes.set(form.key, null);
  for (const form of junior.forms) {
    const key = form.key.replace(/[^ :]+$/, (last) => (junior.surnames.has(last) ? surname! : last));
    const isTaken = isSurname(junior, form) && (!form.name.gender || form.name.gender === senior.stated);
    changes.set(form.key, isTaken ? null : key);
  }
}

/** Each who goes by a title and a surname gets a child or a sibling, from among those who go by a first name. */
function related(novel: Labelled, turn: number): Labelled {
  const people = peopleOf(novel);
  const changes: Changes = new Map();
  const taken = new Set<Identity>();
  const hasShort = ({ forms }: Identity, words: Map<string, number>) =>
    forms.some((form) => !isFull(form) && words.has(form.name.parts[0]!));
  for (const senior of [...people.slice(turn), ...people.slice(0, turn)]) {
    if (taken.has(senior) || !hasShort(senior, senior.surnames)) continue;
    const juniors = people.filter(
      (one) =>
        one !== senior &&
        !taken.has(one) &&
        one.gender * senior.gender > 0 &&
        one.forms.some(isFull) &&
        hasShort(one, one.givenNames),
    );
    const junior = juniors[turn % juniors.length];
    if (!junior) continue;
    taken.add(senior).add(junior);
    adopt(senior, junior, taken.size % 6 === 0, changes);
  }
  return changed(novel, changes);
}

/** A few men go mostly by a rank alone, and now and then by the rank and their surname. */
function ranked(novel: Labelled): Labelled {
  const changes: Changes = new Map();
  const men = peopleOf(novel).filter(
    ({ gender, forms, surnames }) => gender > 0 && forms.length > 1 && surnames.size > 0,
  );
  men.slice(0, RANKS.length).forEach(({ forms, surnames }, index) => {
    const [surname] = surnames.keys();
    const [first, second] = [...forms].sort((a, b) => b.uses - a.uses);
    changes.set(first!.key, `name:${RANKS[index]}`).set(second!.key, `name:${RANKS[index]} ${surname}`);
  });
  return changed(novel, changes);
}

export const variantsOf = (novel: Labelled): Labelled[] => [
  unbridged(novel),
  ranked(novel),
  related(novel, 0),
  related(novel, 3),
];
