/** Who is worth comparing with whom, so that the work grows with the cast and not with its square. */
import { areSurelyTwo, isPartOf, likeness } from "./clues";
import type { Met } from "./encounters";
import type { Form } from "./forms";
import type { Identity } from "./identity";
import { petKeysOf } from "./nicknames";
import { isBareTitle } from "./spellings";

/** Someone is a person if this share of their mentions were taken for one's. */
const PERSONAL = 0.3;
/** Of those who share a word or a sound with a name, only the most used are compared with it. */
const MOST = 12;
const NARRATORS = "narrator";

const isAnsweredByNarrator = ({ answeredByNarrator, narrated }: Form) => answeredByNarrator > narrated;

const isSuggestive = ({ answer, apposed, hears, calls, near, together, talk }: Met) =>
  answer + apposed > 0 || hears > calls || near > 2 + 4 * (together + talk);

export class Candidates {
  /** The forms that have been placed, by each word and title, and by how each word starts. */
  private readonly filed = new Map<string, Form[]>();

  constructor(private readonly identityOf: (form: Form) => Identity | undefined) {}

  add(form: Form): void {
    const { parts, titles } = form.name;
    // "Mr. and Mrs. Pratt" is a name of neither.
    if (parts.includes("and")) return;
    const keys = [...parts, ...titles, ...parts.flatMap(petKeysOf).map((start) => `${start}…`)];
    if (isAnsweredByNarrator(form)) keys.push(`${NARRATORS}…`);
    for (const key of new Set(keys)) (this.filed.get(key) ?? this.filed.set(key, []).get(key)!).push(form);
  }

  /** The people who have a word of this one name, and no other name in its place. */
  forName(one: Identity): Identity[] {
    const fits = (other: Identity) =>
      isPartOf(one, other) ||
      isPartOf(other, one) ||
      (likeness(one.givenNames, other.givenNames) !== "other" && likeness(one.surnames, other.surnames) !== "other");
    return this.people(one, this.under(one.main.name.parts), fits);
  }

  /** The people who are used more, and who have a like name or have answered to one of these. */
  forPerson(one: Identity): Identity[] {
    const isGreater = (other: Identity) => other.uses >= one.uses || other.settledKind !== undefined;
    const isAlike = (other: Identity) =>
      isGreater(other) && (isBareTitle(one.main.name) ? other.titles.has(one.main.name.parts[0]!) : isLike(one, other));
    const words = [...one.words.keys()];
    const alike = this.under([...words, ...words.flatMap(petKeysOf).map((start) => `${start}…`)]);
    const met = one.forms.flatMap((form) => [
      ...[...form.met].flatMap(([other, met]) => (isSuggestive(met) ? other : [])),
      ...(isAnsweredByNarrator(form) ? this.under([`${NARRATORS}…`]) : []),
    ]);
    return [...new Set([...this.people(one, alike, isAlike), ...this.people(one, met, isGreater)])];
  }

  /** The place whose name starts with this one word: Ashby is Ashby Hall. */
  forPlace({ main: { name } }: Identity): Identity | undefined {
    const isLonger = ({ name: { parts, of } }: Form) => parts[0] === name.parts[0] && of === name.of;
    const places = this.identitiesOf(this.under(name.parts).filter(isLonger)).filter(({ kind }) => kind === "place");
    return name.parts.length === 1 && places.length === 1 ? places[0] : undefined;
  }

  private under(keys: string[]): Form[] {
    return keys.flatMap((key) => this.filed.get(key) ?? []);
  }

  private identitiesOf(forms: Form[]): Identity[] {
    return [...new Set(forms.map(this.identityOf))].filter((one) => one !== undefined);
  }

  private people(one: Identity, forms: Form[], suits: (other: Identity) => boolean): Identity[] {
    if (one.words.has("and")) return [];
    return this.identitiesOf(forms)
      .filter((other) => other !== one && other.personal >= PERSONAL && suits(other) && !areSurelyTwo(one, other))
      .sort((a, b) => b.uses - a.uses)
      .slice(0, MOST);
  }
}

const isLike = (one: Identity, other: Identity) => likeness(one.words, other.words) !== "other";
