import type { Entity, Gender } from "../../reader";
import { add } from "../counts";
import { addMet, type Met, neverMet } from "./encounters";
import type { Form } from "./forms";
import type { NameUsage } from "./usage";

/** So many pronouns on one side make it even odds that a name's gender is known. */
const PRONOUNS = 3;
/** A narrator is called at least this often, and this many times for each slip that has their name in the narration. */
const CALLS = 3;

/** The names of one person, place or thing, with their counts added up. */
export class Identity {
  readonly forms: Form[] = [];
  /** The words of its names, each with its uses. */
  readonly givenNames = new Map<string, number>();
  readonly surnames = new Map<string, number>();
  readonly words = new Map<string, number>();
  readonly titles = new Set<string>();
  /** Its uses in each scene that has any, by the scene's place. */
  readonly scenes = new Map<number, number>();
  uses = 0;
  narrated = 0;
  addressed = 0;
  articled = 0;
  private addressedBeforeNarrator = 0;
  answered = 0;
  answeredByNarrator = 0;
  /** The gender that one of its titles states. */
  stated: Gender | undefined;
  /** The most used of its forms. */
  main: Form;
  private he = 0;
  private she = 0;
  private personalUses = 0;

  /** @param settledKind Given where the writer has made an entry for it. */
  constructor(
    private readonly usage: NameUsage,
    first: Form,
    readonly settledKind?: Entity["kind"],
  ) {
    this.main = first;
    this.add(first);
  }

  add(form: Form): void {
    this.forms.push(form);
    if (form.uses > this.main.uses) this.main = form;
    const { given, surname } = this.usage.partsOf(form.name);
    if (given) add(this.givenNames, given, form.uses);
    if (surname) add(this.surnames, surname, form.uses);
    for (const word of form.name.parts) add(this.words, word, form.uses);
    for (const title of form.name.titles) this.titles.add(title);
    for (const [scene, uses] of form.scenes) add(this.scenes, scene, uses);
    this.uses += form.uses;
    this.narrated += form.narrated;
    this.addressed += form.addressed;
    this.addressedBeforeNarrator += form.addressedBeforeNarrator;
    this.articled += form.articled;
    this.answered += form.answered;
    this.answeredByNarrator += form.answeredByNarrator;
    this.personalUses += form.personal * Math.max(1, form.uses);
    this.stated ??= form.name.gender;
    const { he, she } = this.usage.pronounsOf(form);
    this.he += he;
    this.she += she;
  }

  /** From -1 for surely a woman to 1 for surely a man. */
  get gender(): number {
    if (this.stated) return this.stated === "he" ? 1 : -1;
    return (this.he - this.she) / (this.he + this.she + PRONOUNS);
  }

  /** The share of its uses that were taken for a person's. */
  get personal(): number {
    if (this.settledKind) return Number(this.settledKind === "character");
    return Math.min(1, this.personalUses / Math.max(1, this.uses));
  }

  /** Whether it is called again and again where someone says "I", and is not spoken of. */
  get mayNarrate(): boolean {
    return this.addressedBeforeNarrator >= CALLS && !this.isSpokenOf;
  }

  get isSpokenOf(): boolean {
    return CALLS * this.narrated > this.addressed;
  }

  get kind(): Entity["kind"] {
    return this.settledKind ?? this.main.kind;
  }

  /** How often its names meet those of another. */
  metWith(other: Identity): Met {
    const total = neverMet();
    for (const form of this.forms) {
      for (const theirs of form.met.size > 0 ? other.forms : []) {
        const met = form.met.get(theirs);
        if (met) addMet(total, met);
      }
    }
    return total;
  }
}
