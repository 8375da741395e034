/** Which names are one person's. Full names are placed first, then short ones, and then whole people are compared. */
import { best, sum } from "../../../../shared/lists";
import type { Entity } from "../../reader";
import { Candidates } from "./candidates";
import type { Census } from "./census";
import { type Chooser, type Round, TRAINED } from "./chooser";
import { areAlike, cluesOf } from "./clues";
import { type Form, sizeOf } from "./forms";
import { Identity } from "./identity";
import { areSurelyTwo } from "./likeness";
import { isBareTitle } from "./spellings";
import { NameUsage } from "./usage";

/** The names of one of the writer's entries. */
export interface Settled {
  kind: Entity["kind"];
  forms: Form[];
}

/** Two sets of names that might be one person's, each with the most used first. */
export interface Doubt {
  ones: Form[];
  others: Form[];
  chance: number;
  isJoined: boolean;
  areAlike: boolean;
}

/** A chance within this of 0 or 1 is no doubt. */
const SURE = 0.15;
/** A wrong merge spoils two pages and a missed one spoils one, so unlike names need this chance. */
const CAUTION = 0.75;
/** Someone with this chance of being meant by a name may be, in their own scenes. */
const RIVAL = 0.2;
/** A short name is shared with a second person if scenes that have only them hold this share of its uses. */
const SHARED = 0.25;
/** Someone who is named this many times less than a short name is used is only passing through its scene. */
const OUTNUMBERED = 5;

const byUse = ({ forms }: Identity) => [...forms].sort((a, b) => b.uses - a.uses);

export class Identities {
  readonly doubts: Doubt[] = [];
  /** In step with the entries given. One whose names all belong to earlier entries has none. */
  readonly settled: (Identity | undefined)[];
  private readonly placed = new Map<string, Identity>();
  /** For a name that means someone else in some scenes, a name of theirs by the scene's place. */
  private readonly lent = new Map<string, Map<number, Form>>();
  private readonly candidates = new Candidates(({ key }) => this.placed.get(key));
  private readonly usage: NameUsage;

  /** @param settled They take their own names, and never join each other. */
  constructor(
    forms: ReadonlyMap<string, Form>,
    settled: Settled[],
    censuses: Census[],
    private readonly choose: Chooser = TRAINED,
  ) {
    this.usage = new NameUsage(forms);
    this.settled = settled.map((entry) => this.settle(entry));
    const rivals = new Map<Form, Form[]>();
    const [early, late] = this.inTurn([...forms.values()].filter(({ key }) => !this.placed.has(key)));
    for (const form of early) rivals.set(form, this.place(form));
    // "Anne Shirley" and "Anne Blythe" are made one before "Mrs. Blythe" has to choose between them.
    for (const one of this.people()) this.joinLikeliest("people", one, this.candidates.forNamesake(one));
    for (const form of late) rivals.set(form, this.place(form));
    for (const { titles, nicknames } of censuses)
      for (const [alias, name] of [...titles, ...nicknames]) this.takeAtItsWord(alias, name);
    for (const one of this.people()) this.joinLikeliest("people", one, this.candidates.forPerson(one));
    for (const [form, others] of rivals) if (others.length > 1 && sizeOf(form) === 1) this.lend(form, others);
  }

  /** Whom a name means in a scene, or with no scene given, in most. */
  of(key: string, scene?: number): Identity | undefined {
    return this.placed.get((scene === undefined ? undefined : this.lent.get(key)?.get(scene)?.key) ?? key);
  }

  private settle({ kind, forms }: Settled): Identity | undefined {
    let identity: Identity | undefined;
    for (const form of forms) {
      if (this.placed.has(form.key)) continue;
      if (identity) identity.add(form);
      this.placed.set(form.key, (identity ??= new Identity(this.usage, form, kind)));
      this.candidates.add(form);
    }
    return identity;
  }

  /** Those whom the writer has not settled, the least used first. */
  private people(): Identity[] {
    const people = [...new Set(this.placed.values())].filter((one) => !one.settledKind && one.personal > 0);
    return people.sort((a, b) => a.uses - b.uses);
  }

  /** Full and first names, and then the rest. A "Mr. Hale" waits, since they show whether he is Tom or is seen beside him. */
  private inTurn(forms: Form[]): [Form[], Form[]] {
    const turnOf = (form: Form) => {
      if (sizeOf(form) > 1) return this.usage.isStray(form) ? 3 : -sizeOf(form);
      if (isBareTitle(form.name)) return 4;
      return this.usage.partsOf(form.name).given ? 0 : form.name.titles.length > 0 ? 1 : 2;
    };
    const turns = forms.map((form) => ({ form, turn: turnOf(form) }));
    turns.sort((a, b) => a.turn - b.turn || b.form.uses - a.form.uses || (a.form.key < b.form.key ? -1 : 1));
    return [
      turns.flatMap(({ form, turn }) => (turn > 0 ? [] : form)),
      turns.flatMap(({ form, turn }) => (turn > 0 ? form : [])),
    ];
  }

  /** Returns a name of each person whom it might well have meant. */
  private place(form: Form): Form[] {
    const one = new Identity(this.usage, form);
    // The network takes many a surname for a town's.
    const people = form.personal > 0 || sizeOf(form) === 1 || one.stated ? this.candidates.forName(one) : [];
    const names = people.map(({ main }) => main);
    const place = form.kind === "place" && this.candidates.forPlace(one);
    this.placed.set(form.key, one);
    const chances = this.joinLikeliest("names", one, people);
    if (place && this.placed.get(form.key) === one) this.merge(one, place);
    this.candidates.add(form);
    return names.filter((_, index) => chances[index]! > RIVAL);
  }

  /** A name that is surely one of several people's goes to the likeliest, though none has even odds. Returns the chances. */
  private joinLikeliest(round: Round, one: Identity, others: Identity[]): number[] {
    if (others.length === 0) return [];
    const candidates = cluesOf(one, others).map((clues, index) => ({ other: others[index]!, clues }));
    const chances = this.choose({ round, one, candidates });
    const chance = Math.max(...chances);
    const { other, clues } = candidates[chances.indexOf(chance)]!;
    const isLikely = chance > (round === "names" ? 1 - sum(chances) : areAlike(clues) ? 0.5 : CAUTION);
    const losesNarrator = (one.mayNarrate && other.isSpokenOf) || (other.mayNarrate && one.isSpokenOf);
    const isJoined = isLikely && (!losesNarrator || clues["part of the other"] === 1);
    if (chance > SURE && chance < 1 - SURE)
      this.doubts.push({ ones: byUse(one), others: byUse(other), chance, isJoined, areAlike: areAlike(clues) });
    if (isJoined) this.merge(one, other);
    return chances;
  }

  /** "Ulf, the Red King" and "Elizabeth, whom everyone called Lizzie", unless the two are also seen together. */
  private takeAtItsWord(alias: string, name: string): void {
    const called = this.placed.get(alias);
    const bearer = this.placed.get(name);
    if (!called || !bearer || called === bearer || called.settledKind || called.forms[0]?.key !== alias) return;
    const { together, talk } = called.metWith(bearer);
    const areSeenApart = together + talk > 0.1 * Math.min(called.uses, bearer.uses);
    if (!areSeenApart && !areSurelyTwo(called, bearer)) this.merge(called, bearer);
  }

  private merge(gone: Identity, kept: Identity): void {
    for (const form of gone.forms) {
      kept.add(form);
      this.placed.set(form.key, kept);
    }
  }

  /** "The Doctor" is Dr. Finch in the scenes that have Dr. Finch and no other sign of Dr. Hale. */
  private lend(form: Form, rivals: Form[]): void {
    const owner = this.placed.get(form.key)!;
    const others = rivals.map(({ key }) => this.placed.get(key)!).filter((one) => one !== owner);
    const meant = new Map<number, Form>();
    let lentUses = 0;
    for (const [scene, uses] of owner.forms.length > 1 || isBareTitle(form.name) ? form.scenes : []) {
      const here = best(others, ({ scenes }) => scenes.get(scene) ?? -Infinity);
      if (!here || owner.scenes.get(scene)! > uses || uses > OUTNUMBERED * here.scenes.get(scene)!) continue;
      if (here.forms.some((other) => form.met.get(other)?.together)) continue;
      meant.set(scene, here.main);
      lentUses += uses;
    }
    if (lentUses >= SHARED * form.uses) this.lent.set(form.key, meant);
  }
}
