/** Which names are one person's. Full names are placed first, and then short ones, from the commonest down. */
import { best } from "../../../../shared/lists";
import { namesClash, wordSet } from "../../reader";
import { file } from "../counts";
import type { Census } from "./census";
import { NameEvidence } from "./evidence";
import { type Form, type Identity, sizeOf, usualTitle, weightOf } from "./forms";
import { isPetName, petKeysOf } from "./nicknames";

/** One who is mentioned this many times more than any other is the one whom a short name means. */
const DOMINANT = 3;
/** A title alone may be used up to this many times more than its bearer's names. */
const SELDOM = 20;
/** Alone, these are someone's own parent or sibling far more often than a priest or a nun. */
const KIN = wordSet("father mother brother sister");

const meet = ({ forms }: Identity, form: Form) =>
  forms.some(({ scenes }) => [...form.scenes.keys()].some((scene) => scenes.has(scene)));

export class Identities {
  private readonly placed = new Map<string, Identity | Map<number, Identity>>();
  /** The identities that have each word in a name, and those that have it first. */
  private readonly byPart = new Map<string, Set<Identity>>();
  private readonly firstNames = new Map<string, Set<Identity>>();
  /** The first names, by each of their `petKeysOf`. */
  private readonly byPetKey = new Map<string, string[]>();
  private readonly byTitle = new Map<string, Set<Identity>>();
  private readonly evidence: NameEvidence;

  /** @param given The identities that the writer has settled. They take their own names, and never join each other. */
  constructor(forms: Form[], given: Identity[], censuses: Census[]) {
    this.evidence = new NameEvidence([...forms, ...given.flatMap((identity) => identity.forms)], censuses);
    for (const identity of given)
      for (const form of identity.forms.splice(0)) if (!this.placed.has(form.key)) this.join(identity, form);

    const titles = new Set(forms.flatMap(({ name }) => name.titles).filter((title) => !KIN.has(title)));
    const isBareTitle = ({ name }: Form) =>
      name.parts.length === 1 && !name.of && titles.has(usualTitle(name.parts[0]!));
    const left = forms.filter(({ key }) => !this.placed.has(key));
    this.place(left.filter((form) => !isBareTitle(form)));
    for (const form of left.filter(isBareTitle)) this.placeTitle(form);
    for (const [title, name] of censuses.flatMap(({ titles }) => [...titles])) this.entitle(title, name, given);
    for (const [nickname, name] of censuses.flatMap(({ nicknames }) => [...nicknames]))
      this.nickname(nickname, name, given);
  }

  /** Whom a name means in a scene. */
  of(key: string, scene: number): Identity | undefined {
    const placed = this.placed.get(key);
    return placed instanceof Map ? placed.get(scene) : placed;
  }

  /** A "Mr. Hale" waits for the first names, which show whether he is Tom or is seen beside him. */
  private place(forms: Form[]): void {
    const turnOf = (form: Form) =>
      sizeOf(form) > 1 ? -sizeOf(form) : form.name.titles.length > 0 ? 1 : this.evidence.isSurname(form) ? 2 : 0;
    const unsure: Form[] = [];
    for (const form of forms.sort((a, b) => turnOf(a) - turnOf(b) || b.mentions - a.mentions)) {
      const [only, another] = this.narrowed(form, this.candidates(form));
      // "Miss Bennet", with five to choose from, is left to the writer.
      const isOfAFamily = form.name.titles.length > 0 && !this.evidence.isFirstName(form);
      if (another && !isOfAFamily) unsure.push(form);
      else this.join(only && !another ? only : { forms: [] }, form);
    }
    for (const form of unsure) this.settle(form, this.candidates(form));
  }

  /** A "Dr. Hale" among several Hales is the one who is about, or with none about, the one who is Mr. Hale. */
  private narrowed(form: Form, fitting: Identity[]): Identity[] {
    if (fitting.length < 2 || form.name.titles.length === 0 || form.name.gender) return fitting;
    const near = fitting.filter((one) => meet(one, form));
    const likely =
      near.length > 0 ? near : fitting.filter(({ forms }) => forms.some(({ name }) => name.titles[0] === "mr"));
    return likely.length === 1 ? likely : fitting;
  }

  /** "The Colonel" is whichever colonel is about. With none in any of his scenes, he is someone of his own. */
  private placeTitle(form: Form): void {
    const bearers = [...(this.byTitle.get(usualTitle(form.name.parts[0]!)) ?? [])].filter(
      (one) => meet(one, form) && !one.forms.some((other) => this.evidence.areApart(form, other)),
    );
    // Someone who is never anything but "the Queen" is not a queen who is mentioned in passing.
    const likely = bearers.filter((one) => weightOf(one) * SELDOM >= form.mentions);
    this.settle(form, form.kind === "character" && !form.plural ? likely : [], Infinity);
  }

  /** Gives a title, and all its shorter forms, to whoever is said to bear it. */
  private entitle(title: string, name: string, given: Identity[]): void {
    const [titled, bearer] = [this.placed.get(title), this.placed.get(name)];
    if (!titled || !bearer || titled instanceof Map || bearer instanceof Map) return;
    const [fullest] = titled.forms;
    if (titled === bearer || fullest?.key !== title || given.includes(titled)) return;
    if (fullest.name.titles.length > 0 || bearer.forms.some(({ name }) => namesClash(name, fullest.name))) return;
    this.merge(titled, bearer);
  }

  /** Gives a nickname to whoever is said to go by it, unless it is a part of someone else's name, or they are seen together. */
  private nickname(nickname: string, name: string, given: Identity[]): void {
    const [called, bearer] = [this.placed.get(nickname), this.placed.get(name)];
    if (!called || !bearer || called instanceof Map || bearer instanceof Map || called === bearer) return;
    if (given.includes(called) || called.forms[0]?.key !== nickname) return;
    if (!called.forms.some((form) => bearer.forms.some((other) => this.evidence.areApart(form, other))))
      this.merge(called, bearer);
  }

  private merge(gone: Identity, kept: Identity): void {
    for (const form of gone.forms.splice(0)) this.join(kept, form);
    for (const meant of this.placed.values()) {
      if (meant instanceof Map) for (const [scene, one] of meant) if (one === gone) meant.set(scene, kept);
    }
  }

  private join(identity: Identity, form: Form): void {
    const index = (sets: Map<string, Set<Identity>>, word: string) =>
      sets.set(word, (sets.get(word) ?? new Set()).add(identity));
    identity.forms.push(form);
    this.placed.set(form.key, identity);
    // "Mr. and Mrs. Pratt" is a name of neither.
    if (form.name.parts.includes("and")) return;
    for (const title of form.name.titles) index(this.byTitle, title);
    for (const part of form.name.parts) index(this.byPart, part);
    if (form.kind !== "character") return;
    const [first = ""] = form.name.parts;
    if (!this.firstNames.has(first)) for (const key of petKeysOf(first)) file(this.byPetKey, key, first);
    index(this.firstNames, first);
  }

  /** A name that could be several people's is the one's who far outweighs the rest, or else whoever's was last about. */
  private settle(form: Form, candidates: Identity[], lead = DOMINANT): void {
    const [first, second] = [...candidates].sort((a, b) => weightOf(b) - weightOf(a));
    if (!first || !second || weightOf(first) >= lead * weightOf(second)) return this.join(first ?? { forms: [] }, form);
    const meant = new Map<number, Identity>();
    let last = first;
    for (const scene of form.scenes.keys()) {
      const present = candidates.filter((one) => weightOf(one, scene) > 0);
      meant.set(scene, (last = best(present, (one) => weightOf(one, scene)) ?? last));
    }
    this.placed.set(form.key, meant);
  }

  private candidates(form: Form): Identity[] {
    const { parts } = form.name;
    if (parts.includes("and")) return [];
    const sharing = new Set(parts.flatMap((part) => [...(this.byPart.get(part) ?? [])]));
    const fitting = [...sharing].filter((one) => this.evidence.admits(one, form));
    // "Sir William" is the William who is a Sir, and a bare surname is its Mr.'s.
    const title = form.name.titles[0] ?? "mr";
    const titled = fitting.filter(({ forms }) => forms.some(({ name }) => name.titles[0] === title));
    const hasSisters =
      fitting.filter(({ forms }) => forms.some((one) => this.evidence.genderOf(one) === "she")).length > 1;
    const isUsed = form.name.titles.length > 0 || this.evidence.has(`name:mr ${parts.join(" ")}`);
    if (titled.length === 1 && isUsed && !(title === "miss" && hasSisters)) return titled;
    if (fitting.length > 0 || form.kind !== "character") return fitting;
    const pets = petKeysOf(parts[0] ?? "")
      .flatMap((key) => this.byPetKey.get(key) ?? [])
      .filter((name) => isPetName(parts[0] ?? "", name))
      .flatMap((name) => [...this.firstNames.get(name)!]);
    return [...new Set(pets)].filter((one) => meet(one, form) && this.evidence.admits(one, form, isPetName));
  }
}
