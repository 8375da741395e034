import type { BibleEntry, SceneCorrections, Viewpoint } from "../../../../shared/bible";
import { at, best } from "../../../../shared/lists";
import type { EntityKind } from "../../../../shared/story";
import { ANYONE, type Entity, keyOfName, NARRATOR, parseName, type World } from "../../reader";
import { add, type Census, censusOf, isName, type Tally } from "./census";
import { bearerOf, relativeOf } from "./epithets";
import { commonest, type Form, formsIn } from "./forms";
import { Identities, type Identity } from "./identities";
import { Member } from "./member";
import { EVIDENCE, narratorsOf, type Suspects, tellingOf } from "./viewpoints";

export interface ReadScene extends SceneCorrections {
  id: string;
  text: string;
  world: World;
  isUnreadable?: boolean;
  title?: string;
  chapter?: string;
}

/** In a scene of more sentences than this that is not told by "I", an "I" is a letter's or an unclosed quotation's. */
const SHORT_SCENE = 30;

const bare = (text: string) =>
  text
    .toLowerCase()
    .replace(/^(the|an?) /, "")
    .replaceAll("’", "'");

/** Everyone and everything in a book, each once, and whom each mention in each scene means. */
export class Cast {
  /** Most mentioned first. */
  readonly members: readonly Member[];
  readonly viewpoints: Viewpoint[];
  /** The narrator of each scene that is told in the first person. */
  readonly narrators: (Member | undefined)[];
  private readonly hasNarrator: boolean[];
  private readonly byId = new Map<string, Member>();
  private readonly censuses: Census[];
  private readonly meant: Map<string, Member>[];
  /** The nouns by which any scene brings in somebody new. */
  private readonly introduced: Set<string>;
  private readonly identities: Identities;
  private readonly ofIdentity = new Map<Identity, Member>();
  /** The writer's entries, by each of their names. */
  private readonly claimed = new Map<string, Member>();

  constructor(
    private readonly scenes: ReadScene[],
    entries: BibleEntry[],
  ) {
    this.censuses = scenes.map(({ world }) => censusOf(world));
    this.meant = scenes.map(() => new Map<string, Member>());
    const tallies = this.censuses.flatMap((census) => [...census.tallies.values()]);
    this.introduced = new Set(tallies.flatMap(({ key, isNew }) => (isNew ? [key] : [])));
    const forms = new Map(formsIn(this.censuses).map((form) => [form.key, form]));
    const given = entries.map((entry) => this.enter(entry, forms));
    const unnamed = scenes.flatMap(({ viewpoint }) => viewpoint?.character ?? []);
    for (const name of unnamed) forms.set(keyOfName(name), forms.get(keyOfName(name)) ?? unseen(name, "character"));
    this.identities = new Identities([...forms.values()], given, this.censuses);

    const tellings = scenes.map(({ world, viewpoint }) => ({ ...tellingOf(world), ...definite(viewpoint) }));
    this.narrators = narratorsOf(
      tellings.map(({ person }, place) => (person === "first" ? this.suspects(place) : undefined)),
    );
    this.hasNarrator = tellings.map(
      ({ person }, place) => person === "first" || at(scenes, place).world.length <= SHORT_SCENE,
    );
    // Names first, since a description may be of someone who has one.
    for (const isNamed of [true, false]) {
      const found = this.censuses.flatMap(({ tallies }, place) =>
        [...tallies.values()]
          .filter(({ entity }) => entity.named === isNamed)
          .map((tally) => ({ place, tally, member: this.memberFor(place, tally.key) })),
      );
      for (const { place, tally, member } of found) member?.count(place, tally);
    }
    this.viewpoints = tellings.map(({ person, tense, minds }, place) => {
      const inside = new Map<Member | undefined, number>();
      for (const [key, count] of minds) add(inside, this.memberFor(place, key), count);
      inside.delete(undefined);
      const name = at(scenes, place).viewpoint?.character;
      const guess = person === "first" ? this.narrators[place] : person === "third" ? commonest(inside) : undefined;
      return { person, tense, character: name === undefined ? (guess?.name ?? null) : name };
    });
    this.members = [...this.byId.values()]
      .filter((member) => member.entry || (member.mentions > 0 && member.isListed))
      .sort((a, b) => b.mentions - a.mentions);
  }

  withId(id: string): Member | undefined {
    return this.byId.get(id);
  }

  /** Whom an entity of the scene at this place is. */
  of(place: number, entity: Entity | undefined): Member | undefined {
    const member = entity && at(this.meant, place).get(at(this.censuses, place).keyOf(entity));
    return member?.isListed ? member : undefined;
  }

  /** Whoever goes by a name, or is called by a noun that the writer has claimed. */
  named(name: string, place = 0): Member | undefined {
    const identity = this.identities.of(keyOfName(name), place);
    return this.claimed.get(bare(name)) ?? (identity ? this.memberOf(identity) : undefined);
  }

  private enter(entry: BibleEntry, forms: Map<string, Form>): Identity {
    const [member, names] = [this.member(entry.id, entry), [entry.name, ...entry.aliases]];
    for (const name of names) if (!this.claimed.has(bare(name))) this.claimed.set(bare(name), member);
    const own = names.map((name) => ({
      ...(forms.get(keyOfName(name)) ?? unseen(name, entry.kind)),
      kind: entry.kind,
    }));
    const identity = { forms: own };
    this.ofIdentity.set(identity, member);
    return identity;
  }

  private member(id: string, entry?: BibleEntry, owner?: Member): Member {
    if (!this.byId.has(id)) this.byId.set(id, new Member(id, entry, owner));
    return this.byId.get(id)!;
  }

  private memberOf(identity: Identity): Member {
    if (!this.ofIdentity.has(identity)) {
      const { key } = best(identity.forms, ({ mentions }) => mentions)!;
      this.ofIdentity.set(identity, this.member(key));
    }
    return this.ofIdentity.get(identity)!;
  }

  private suspects(place: number): Suspects<Member> {
    const [{ world, viewpoint, title, chapter }, { tallies }] = [at(this.scenes, place), at(this.censuses, place)];
    // Only a name can be the narrator's. Whom any other key means may depend on who narrates.
    const spokenOf = new Map<Member | undefined, number>();
    for (const { key, narrated } of tallies.values())
      if (narrated > 0 && isName(key)) add(spokenOf, this.memberFor(place, key), narrated);
    // A heading may name the narrator, and so may the scene's first line.
    const heading = world.sentences().find(({ index }) => index === 0)?.text;
    const titled = [title, chapter, heading].map((text) =>
      this.named(text?.replace(/^.*[:.–—]\s*(?=\S)/, "") ?? "", place),
    );
    const isSpokenOf = (who: Member) => (spokenOf.get(who) ?? 0) > Number(who === titled.at(-1));
    const signs = [...tellingOf(world).narrators].filter(
      ([key, weight]) =>
        isName(key) && (weight >= EVIDENCE.stated || (weight > 0 && !isSpokenOf(this.memberFor(place, key)!))),
    );
    const [key] = best(signs, ([, weight]) => weight) ?? [];
    return {
      given: viewpoint?.character ? this.named(viewpoint.character, place) : undefined,
      guessed: titled.find((who) => who && !isSpokenOf(who)) ?? (key ? this.memberFor(place, key) : undefined),
      isSpokenOf,
    };
  }

  private memberFor(place: number, key: string): Member | undefined {
    const meant = at(this.meant, place);
    const member = meant.get(key) ?? this.identify(place, key, at(this.censuses, place).tallies.get(key));
    if (member) meant.set(key, member);
    return member;
  }

  private identify(place: number, key: string, tally: Tally | undefined): Member | undefined {
    if (key === NARRATOR.key)
      return this.hasNarrator[place] ? (this.narrators[place] ?? this.claimed.get("i") ?? this.member(key)) : undefined;
    const identity = this.identities.of(key, place);
    return identity ? this.memberOf(identity) : tally && this.described(place, tally);
  }

  /** Whom the scene at this place means by a noun. */
  private described(place: number, { key, entity, nouns, isNew, owner: ownerKey }: Tally): Member {
    const wording = commonest(nouns) ?? key;
    const owner = ownerKey === undefined ? undefined : this.memberFor(place, ownerKey);
    if (owner) {
      return (
        this.claimed.get(bare(`${owner.possessive} ${wording}`)) ??
        relativeOf(owner, entity.key, (name) => this.named(name, place)) ??
        this.member(`${owner.id}/${entity.key}`, undefined, owner)
      );
    }
    const claimant = this.claimed.get(bare(wording)) ?? this.claimed.get(key);
    if (claimant || entity.kind !== "character") return claimant ?? this.member(key);
    const isAnyone = ANYONE.has(entity.key);
    const isSomeoneElse = isAnyone ? isNew : this.introduced.has(key);
    const bearer = isSomeoneElse ? undefined : bearerOf(wording, [...new Set(at(this.meant, place).values())]);
    return bearer ?? this.member(isAnyone && !key.includes(" ") ? `${at(this.scenes, place).id}#${key}` : key);
  }
}

const definite = (viewpoint: SceneCorrections["viewpoint"]) => ({
  ...(viewpoint?.person && { person: viewpoint.person }),
  ...(viewpoint?.tense && { tense: viewpoint.tense }),
});

/** A name that the writer has given and the text has not. */
function unseen(text: string, kind: EntityKind): Form {
  const name = parseName(text);
  return {
    key: keyOfName(text),
    name,
    kind,
    plural: kind === "group",
    gender: name.gender,
    scenes: new Map(),
    mentions: 0,
  };
}
