/** Which names are one person's. Full names are placed first, and then short ones, from the commonest down. */
import { best, sum } from "../../../../shared/lists";
import { type Gender, namesClash, namesFit } from "../../reader";
import { add, file } from "../counts";
import { type Census, pairOf } from "./census";
import type { Form } from "./forms";
import { isPetName, petKeysOf } from "./nicknames";

/** The names of one person, place or thing. */
export interface Identity {
  forms: Form[];
}

/** Two names that share this much of their sentences are two people's. */
const APART = 0.1;
/** One who is mentioned this many times more than any other is the one whom a short name means. */
const DOMINANT = 3;
/** Someone who is "Lady Catherine" this many times more than anyone is "Catherine" is not that Catherine. */
const ALWAYS_TITLED = 5;

const weightOf = ({ forms }: Identity, scene?: number) =>
  sum(forms.map(({ mentions, scenes }) => (scene === undefined ? mentions : (scenes.get(scene) ?? 0))));
const sizeOf = ({ name }: Form) => name.parts.length + Number(name.of !== "");

export class Identities {
  private readonly placed = new Map<string, Identity | Map<number, Identity>>();
  private readonly byKey: Map<string, Form>;
  /** The identities that have each word in a name, and those that have it first. */
  private readonly byPart = new Map<string, Set<Identity>>();
  private readonly firstNames = new Map<string, Set<Identity>>();
  /** The first names, by each of their `petKeysOf`. */
  private readonly byPetKey = new Map<string, string[]>();
  private readonly together = new Map<string, number>();

  /** @param given The identities that the writer has settled. They take their own names, and never join each other. */
  constructor(forms: Form[], given: Identity[], censuses: Census[]) {
    this.byKey = new Map(forms.map((form) => [form.key, form]));
    for (const census of censuses) for (const [pair, count] of census.together) add(this.together, pair, count);
    for (const identity of given)
      for (const form of identity.forms.splice(0)) if (!this.placed.has(form.key)) this.join(identity, form);

    const unsure: Form[] = [];
    const order = (a: Form, b: Form) => sizeOf(b) - sizeOf(a) || b.mentions - a.mentions;
    for (const form of forms.filter(({ key }) => !this.placed.has(key)).sort(order)) {
      const [only, another] = this.candidates(form);
      // "Miss Bennet", with five to choose from, is left to the writer.
      const isOfAFamily = form.name.titles.length > 0 && !this.isFirstName(form);
      if (another && !isOfAFamily) unsure.push(form);
      else this.join(only && !another ? only : { forms: [] }, form);
    }
    for (const form of unsure) this.settle(form);
    for (const [title, name] of censuses.flatMap(({ titles }) => [...titles])) this.entitle(title, name, given);
  }

  /** Whom a name means in a scene. */
  of(key: string, scene: number): Identity | undefined {
    const placed = this.placed.get(key);
    return placed instanceof Map ? placed.get(scene) : placed;
  }

  private isFirstName({ name: { parts } }: Form): boolean {
    const bearers = [...(this.firstNames.get(parts[0] ?? "") ?? [])].flatMap(({ forms }) => forms);
    return bearers.some(({ name }) => name.parts.length > 1 && name.parts[0] === parts[0]);
  }

  /** Gives a title, and all its shorter forms, to whoever is said to bear it. */
  private entitle(title: string, name: string, given: Identity[]): void {
    const [titled, bearer] = [this.placed.get(title), this.placed.get(name)];
    if (!titled || !bearer || titled instanceof Map || bearer instanceof Map) return;
    const [fullest] = titled.forms;
    if (titled === bearer || fullest?.key !== title || given.includes(titled)) return;
    if (fullest.name.titles.length > 0 || bearer.forms.some(({ name }) => namesClash(name, fullest.name))) return;
    for (const form of titled.forms.splice(0)) this.join(bearer, form);
    for (const meant of this.placed.values()) {
      if (meant instanceof Map) for (const [scene, one] of meant) if (one === titled) meant.set(scene, bearer);
    }
  }

  private join(identity: Identity, form: Form): void {
    const index = (sets: Map<string, Set<Identity>>, word: string) =>
      sets.set(word, (sets.get(word) ?? new Set()).add(identity));
    identity.forms.push(form);
    this.placed.set(form.key, identity);
    for (const part of form.name.parts) index(this.byPart, part);
    if (form.kind !== "character") return;
    const [first = ""] = form.name.parts;
    if (!this.firstNames.has(first)) for (const key of petKeysOf(first)) file(this.byPetKey, key, first);
    index(this.firstNames, first);
  }

  /** A name that could be several people's is the one's who far outweighs the rest, or else whoever's was last about. */
  private settle(form: Form): void {
    const [first, second] = this.candidates(form).sort((a, b) => weightOf(b) - weightOf(a));
    if (!first || !second || weightOf(first) >= DOMINANT * weightOf(second))
      return this.join(first ?? { forms: [] }, form);
    const [candidates, meant] = [this.candidates(form), new Map<number, Identity>()];
    let last = first;
    for (const scene of form.scenes.keys()) {
      const present = candidates.filter((one) => weightOf(one, scene) > 0);
      meant.set(scene, (last = best(present, (one) => weightOf(one, scene)) ?? last));
    }
    this.placed.set(form.key, meant);
  }

  /** A full name that is seldom used has the gender of its first name. */
  private genderOf({ gender, name }: Form): Gender | undefined {
    return (
      name.gender ?? (name.parts.length > 1 ? this.byKey.get(`name:${name.parts[0]}`)?.gender : undefined) ?? gender
    );
  }

  private candidates(form: Form): Identity[] {
    const { parts } = form.name;
    const sharing = new Set(parts.flatMap((part) => [...(this.byPart.get(part) ?? [])]));
    const fitting = [...sharing].filter((one) => this.admits(one, form));
    // "Sir William" is the William who is a Sir, and a bare surname is its Mr.'s.
    const title = form.name.titles[0] ?? "mr";
    const titled = fitting.filter(({ forms }) => forms.some(({ name }) => name.titles[0] === title));
    if (titled.length === 1 && title !== "miss" && (title !== "mr" || this.byKey.has(`name:mr ${parts.join(" ")}`)))
      return titled;
    if (fitting.length > 0 || form.kind !== "character") return fitting;
    const pets = petKeysOf(parts[0] ?? "")
      .flatMap((key) => this.byPetKey.get(key) ?? [])
      .filter((name) => isPetName(parts[0] ?? "", name))
      .flatMap((name) => [...this.firstNames.get(name)!]);
    const meets = ({ forms }: Identity) =>
      forms.some(({ scenes }) => [...form.scenes.keys()].some((scene) => scenes.has(scene)));
    return [...new Set(pets)].filter((one) => meets(one) && this.admits(one, form, isPetName));
  }

  private admits(identity: Identity, form: Form, alike?: typeof isPetName): boolean {
    const [{ forms }, { name }, gender] = [identity, form, this.genderOf(form)];
    const main = best(forms, ({ mentions }) => mentions)!;
    const isOther = (other: Form) =>
      namesClash(name, other.name) ||
      (name.parts.length > 1 && other.name.parts.length > 1 && !namesFit(name, other.name, isPetName)) ||
      (this.together.get(pairOf(form.key, other.key)) ?? 0) > APART * Math.min(form.mentions, other.mentions);
    if (forms.some(isOther) || form.plural !== main.plural) return false;
    if (form.kind !== "character" || main.kind !== "character") {
      const startsIt = (other: Form) =>
        name.parts.every((part, index) => other.name.parts[index] === part) && name.of === other.name.of;
      return form.kind === main.kind && form.kind === "place" && name.parts.length === 1 && forms.some(startsIt);
    }
    if (gender && (this.genderOf(main) ?? gender) !== gender) return false;
    const isTitled = forms.every((one) => /^(lady|sir)$/.test(one.name.titles[0] ?? ""));
    const titled = isTitled && this.byKey.get(`name:${main.name.titles[0]} ${main.name.parts[0]}`);
    if (
      titled &&
      name.titles.length === 0 &&
      (alike || titled.mentions > ALWAYS_TITLED * form.mentions) &&
      form.mentions > 2
    )
      return false;
    return forms.some((other) => namesFit(name, other.name, alike));
  }
}
