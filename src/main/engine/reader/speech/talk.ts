/** Who is where in a scene: what the clues to each turn's speaker are looked up in. */
import { at, distinct } from "../../../../shared/lists";
import { type Entity, type Gender, NARRATOR } from "../entities/entity";
import type { Sighting, Sketch } from "./sketch";
import { givenSpeaker, type Turn, turnsOf } from "./turns";

/** Places in rising order, of sentences or of turns. */
export class Places {
  private readonly all: number[] = [];

  add(place: number): void {
    if (this.all.at(-1) !== place) this.all.push(place);
  }

  /** How far back the last one before a place is. */
  since(place: number): number {
    return place - (this.all[this.below(place) - 1] ?? -Infinity);
  }

  /** How far on the first one after a place is. */
  until(place: number): number {
    return (this.all[this.below(place + 1)] ?? Infinity) - place;
  }

  between(from: number, to: number): number {
    return this.below(to + 1) - this.below(from);
  }

  /** How many are before a place. */
  below(place: number): number {
    let [low, high] = [0, this.all.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.all[middle]! < place) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

export class Person {
  /** The sentences whose narration mentions them, and those in which they are the subject. */
  readonly narrated = new Places();
  readonly acts = new Places();
  /** Those that do so by more than a pronoun. */
  readonly named = new Places();
  /** The turns that are surely theirs, those whose tag seems to be of them, and those that call or speak of them. */
  readonly speaks = new Places();
  readonly seems = new Places();
  readonly called = new Places();
  readonly spokenOf = new Places();
  /** By a word that someone is called by: their turns that use it, and the turns beside theirs that do. */
  readonly says = new Map<string, Places>();
  readonly answersTo = new Map<string, Places>();
  /** The sentences that mention them in any way, and what is known of them at the first mention in each. */
  readonly mentioned = new Places();
  readonly versions: Entity[] = [];

  /** Whether the scene brings them in as somebody new: "a porter". */
  isNew = false;
  /** Those who stand beside them in a sentence, and so are others. */
  readonly others = new Set<string>();

  /** @param entity As last known in the scene. */
  constructor(public entity: Entity) {}

  get isNarrated(): boolean {
    return this.narrated.until(-1) < Infinity;
  }

  get gender(): Gender | undefined {
    return this.entity.gender;
  }
}

/** Stands for a speaker or a hearer who is none of the candidates. */
export const NOBODY = new Person({ ...NARRATOR, id: "", key: "", name: "", words: [] });

/** How many of each sort are candidates, looking back and looking on, and how many mentions or turns away they are sought. */
const CANDIDATES = { named: [6, 3], unnamed: [2, 1], speakers: [4, 2], mentions: 300, turns: 40, calls: 2, most: 15 };

const isOutright = ({ form, quotation }: Sighting) => !quotation && /^(name|noun|I)$/.test(form);

export const callsIn = (turn: Turn | undefined) => turn?.people.filter(({ role }) => role === "called") ?? [];

export class Talk {
  readonly turns: Turn[];
  /** The place of each sentence's paragraph, and of each paragraph's first sentence. */
  readonly paragraphs: number[] = [];
  readonly starts: number[] = [0];
  private readonly people = new Map<string, Person>();
  private readonly narrated: Sighting[] = [];
  /** How many of `narrated` are in or before each sentence. */
  private readonly counts: number[] = [];

  constructor(readonly sketches: Sketch[]) {
    this.turns = turnsOf(sketches);
    sketches.forEach(({ people, startsParagraph }, place) => {
      if (startsParagraph) this.starts.push(place);
      this.paragraphs.push(this.starts.length - 1);
      const outright = people.filter(isOutright).slice(0, CANDIDATES.most);
      for (const one of people) {
        const person = Object.assign(this.personOf(one.entity), { entity: one.entity });
        person.mentioned.add(place);
        person.versions[person.mentioned.below(place)] ??= one.entity;
        if (one.quotation) continue;
        this.narrated.push(one);
        person.narrated.add(place);
        if (isOutright(one)) person.named.add(place);
        person.isNew ||= one.isIndefinite;
        if (isOutright(one)) for (const other of outright) person.others.add(other.entity.id);
        if (one.role === "subject") person.acts.add(place);
      }
      this.counts.push(this.narrated.length);
    });
    this.starts.push(sketches.length);
    this.turns.forEach((turn, place) => this.note(turn, place));
  }

  personOf(entity: Entity): Person {
    return this.people.get(entity.id) ?? this.people.set(entity.id, new Person(entity)).get(entity.id)!;
  }

  /** Someone as they are known at a turn, by the name that they last went by. */
  knownAt({ mentioned, versions, entity }: Person, { last }: Turn): Entity {
    return versions[Math.max(0, mentioned.below(last + 1) - 1)] ?? entity;
  }

  /** Who might speak or hear a turn. `NOBODY` comes first. */
  candidatesFor(place: number): Person[] {
    const turn = at(this.turns, place);
    const count = at(this.counts, turn.last);
    const around = <Item>(items: Item[], from: number, reach: number) => [
      items.slice(Math.max(0, from - reach), from).reverse(),
      items.slice(from, from + reach),
    ];
    const nearest = (sides: Entity[][], most: number[]) =>
      sides.flatMap((side, index) => distinct(side, ({ id }) => id).slice(0, most[index]));
    const mentioned = around(this.narrated, count, CANDIDATES.mentions);
    const sort = (isNamed: boolean) =>
      mentioned.map((side) => side.map(({ entity }) => entity).filter(({ named }) => named === isNamed));
    const speakers = around(this.turns, place + 1, CANDIDATES.turns).map((side) =>
      side.flatMap((one) => one.pinned ?? one.tag?.speaker.entity ?? []),
    );
    const called = around(this.turns, place, CANDIDATES.calls + 1)
      .flat()
      .flatMap(callsIn);
    const hasNarrator = this.people.has(NARRATOR.id);
    // In the first person, a name that only talk uses is the narrator's, or a nickname of someone who is listed.
    const isSomeone = (one: Entity) => one.named && (!hasNarrator || this.personOf(one).isNarrated);
    const entities = [
      ...nearest(speakers, CANDIDATES.speakers),
      ...(hasNarrator ? [NARRATOR] : []),
      ...nearest(sort(true), CANDIDATES.named),
      ...called.map(({ entity }) => entity).filter(isSomeone),
      ...nearest(sort(false), CANDIDATES.unnamed),
    ];
    return [NOBODY, ...new Set(entities.map((entity) => this.personOf(entity)))].slice(0, CANDIDATES.most + 1);
  }

  private note(turn: Turn, place: number): void {
    const given = givenSpeaker(turn);
    for (const { entity, role, form } of turn.people)
      if (form === "name") this.personOf(entity)[role === "called" ? "called" : "spokenOf"].add(place);
    const entity = given ?? turn.tag?.speaker.entity;
    if (!entity) return;
    const speaker = this.personOf(entity);
    (given ? speaker.speaks : speaker.seems).add(place);
    const file = (words: Map<string, Places>, one: Turn | undefined) => {
      for (const { lemma } of callsIn(one)) (words.get(lemma) ?? words.set(lemma, new Places()).get(lemma)!).add(place);
    };
    file(speaker.says, turn);
    for (const other of [this.turns[place - 1], this.turns[place + 1]])
      if (other && Math.abs(other.paragraph - turn.paragraph) === 1) file(speaker.answersTo, other);
  }
}
