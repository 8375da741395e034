/** Who is worth comparing with whom, so that the work grows with the cast and not with its square. */
import { wordSet } from "../../reader";
import { file } from "../counts";
import type { Met } from "./encounters";
import type { Form } from "./forms";
import type { Identity } from "./identity";
import { areSurelyTwo, isPartOf, likeness } from "./likeness";
import { isNearName, isPetName, petKeysOf } from "./nicknames";

/** Someone is a person if this share of their mentions were taken for one's. */
const PERSONAL = 0.3;
/** Of those who share a word or a sound with a name, only the most used are compared with it. */
const MOST = 12;

/** These are called on, and whoever speaks next seems to answer. */
const OATHS = wordSet("god lord lordy christ jesus jove heaven heavens gosh");

/** Several of one family may have each of these. */
const COMMON_TITLES = wordSet("mr mrs miss ms old young little");

const isGreater = (one: Identity, than: Identity) => one.uses >= than.uses || one.settledKind !== undefined;

const isLike = (one: string, other: string) => one === other || isNearName(one, other) || isPetName(one, other);

const isAnsweredByNarrator = ({ answeredByNarrator, narrated }: Form) => answeredByNarrator > narrated;

const isSuggestive = ({ answer, apposed, hears, calls, near, together, talk }: Met) =>
  answer + apposed > 0 || hears > calls || near > 2 + 4 * (together + talk);

export class Candidates {
  /** The forms that have been placed, by each word and title. */
  private readonly filed = new Map<string, Form[]>();
  /** Their words, by each of their `petKeysOf`. */
  private readonly sounds = new Map<string, string[]>();
  private readonly narrators: Form[] = [];

  constructor(private readonly identityOf: (form: Form) => Identity | undefined) {}

  add(form: Form): void {
    const { parts, titles } = form.name;
    // "Mr. and Mrs. Pratt" is a name of neither.
    if (parts.includes("and")) return;
    for (const word of [...parts, ...titles]) {
      if (!this.filed.has(word)) for (const key of new Set(petKeysOf(word))) file(this.sounds, key, word);
      file(this.filed, word, form);
    }
    if (isAnsweredByNarrator(form)) this.narrators.push(form);
  }

  /** The people who have a word of this one name, and no other name in its place. */
  forName(one: Identity): Identity[] {
    const fits = (other: Identity) =>
      isPartOf(one, other) ||
      isPartOf(other, one) ||
      (likeness(one.givenNames, other.givenNames) !== "other" && likeness(one.surnames, other.surnames) !== "other");
    const people = this.people(one, this.under(one.main.name.parts), fits);
    // "Major Hale" is Major John Hale, however much more is heard of his son.
    const [title = ""] = one.main.name.titles;
    const bearers = COMMON_TITLES.has(title) ? [] : people.filter(({ titles }) => titles.has(title));
    return bearers.length > 0 ? bearers : people;
  }

  /** The people who are used more, and who have one of these first names. */
  forNamesake(one: Identity): Identity[] {
    return this.people(one, this.under([...one.givenNames.keys()]), (other) => isGreater(other, one));
  }

  /** The people who are used more, and who have a like name or have answered to one of these. */
  forPerson(one: Identity): Identity[] {
    if (OATHS.has(one.main.name.parts.at(-1) ?? "")) return [];
    const words = [...one.words.keys()].flatMap((word) =>
      petKeysOf(word).flatMap((key) => (this.sounds.get(key) ?? []).filter((other) => isLike(word, other))),
    );
    const met: Form[] = one.forms.some(isAnsweredByNarrator) ? [...this.narrators] : [];
    for (const form of one.forms) for (const [other, how] of form.met) if (isSuggestive(how)) met.push(other);
    return [
      ...new Set(
        [this.under(words), met].flatMap((forms) => this.people(one, forms, (other) => isGreater(other, one))),
      ),
    ];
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
    if (forms.length === 0 || one.words.has("and")) return [];
    return this.identitiesOf(forms)
      .filter((other) => other !== one && other.personal >= PERSONAL && suits(other) && !areSurelyTwo(one, other))
      .sort((a, b) => b.uses - a.uses)
      .slice(0, MOST);
  }
}
