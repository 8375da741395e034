import { type BibleEntry, NARRATOR_ALIAS, type Viewpoint } from "../../../../shared/bible";
import { at } from "../../../../shared/lists";
import { ANYONE, keyOfName, NARRATOR } from "../../reader";
import { add, commonest, file } from "../counts";
import type { ReadScene } from "../scene";
import { bare, type Census, type Tally } from "./census";
import { bearerOf, relativeOf } from "./epithets";
import { blankForm, type Form, formsIn } from "./forms";
import { type Doubt, Identities, type Settled } from "./identities";
import type { Identity } from "./identity";
import { Member } from "./member";
import { type Directory, narratorsOf, tellingsOf } from "./narrators";

/** In a scene of more sentences than this that is not told by "I", an "I" is a letter's or an unclosed quotation's. */
const SHORT_SCENE = 30;

/** Everyone and everything in a book, each once, and whom each mention in each scene means. */
export class Cast {
  /** Most mentioned first. */
  readonly members: readonly Member[];
  private readonly tellings: Omit<Viewpoint, "character">[];
  /** The narrator of each scene that is told in the first person. */
  readonly narrators: (Member | undefined)[];
  private readonly hasNarrator: boolean[];
  private readonly byId = new Map<string, Member>();
  private readonly censuses: Census[];
  private readonly meant: Map<string, Member>[];
  /** The nouns by which any scene brings in somebody new. */
  private readonly introduced = new Set<string>();
  /** How often each noun is used of someone who has no name. */
  private readonly unclaimed = new Map<string, number>();
  /** Those with a name who have been called by each noun. */
  private readonly bearers = new Map<string, Member[]>();
  private readonly identities: Identities;
  private readonly ofIdentity = new Map<Identity, Member>();
  /** The writer's entries, by each of their names. */
  private readonly claimed = new Map<string, Member>();

  constructor(
    private readonly scenes: ReadScene[],
    entries: BibleEntry[],
  ) {
    this.censuses = scenes.map(({ read }) => read.digest.census);
    this.meant = scenes.map(() => new Map<string, Member>());
    for (const { key, isNew, entity, nouns } of this.censuses.flatMap(({ unnamed }) => unnamed)) {
      if (entity.kind !== "character") continue;
      if (isNew) this.introduced.add(key);
      for (const [noun, count] of nouns) add(this.unclaimed, noun, count);
    }
    const forms = formsIn(this.censuses);
    const settled = entries.map((entry) => this.enter(entry, forms));
    for (const key of scenes.flatMap(({ viewpoint }) => viewpoint?.character ?? []).map(keyOfName))
      if (!forms.has(key)) forms.set(key, blankForm(key, "character"));
    this.identities = new Identities(forms, settled, this.censuses);
    this.identities.settled.forEach((identity, index) => {
      if (identity) this.ofIdentity.set(identity, this.member(at(entries, index).id));
    });

    this.tellings = tellingsOf(scenes);
    this.hasNarrator = this.tellings.map(
      ({ person }, place) => person === "first" || at(scenes, place).read.digest.sentences.length <= SHORT_SCENE,
    );
    const isFirstPerson = this.tellings.map(({ person }) => person === "first");
    this.narrators = narratorsOf(scenes, isFirstPerson, this.directory, this.claimed.get(bare(NARRATOR_ALIAS)));
    // Names first, since a description may be of someone who has one.
    this.countAll("named");
    for (const member of this.byId.values()) for (const noun of member.nouns.keys()) file(this.bearers, noun, member);
    this.countAll("unnamed");
    this.members = [...this.byId.values()]
      .filter((member) => member.entry || (member.mentions > 0 && member.isListed))
      .sort((a, b) => b.mentions - a.mentions);
  }

  /** The names that might have gone either way. */
  get doubts(): readonly Doubt[] {
    return this.identities.doubts;
  }

  withId(id: string): Member | undefined {
    return this.byId.get(id);
  }

  /** Whom a key means in the scene at this place. */
  of(place: number, key: string | undefined): Member | undefined {
    const member = key === undefined ? undefined : this.meant[place]?.get(key);
    return member?.isListed ? member : undefined;
  }

  /** How the scene at this place is told, with the writer's corrections. */
  viewpointOf(place: number): Viewpoint {
    const { person, tense } = at(this.tellings, place);
    const { read, viewpoint } = at(this.scenes, place);
    const inside = new Map<Member | undefined, number>();
    for (const [key, count] of read.digest.telling.minds) add(inside, this.memberFor(place, key), count);
    inside.delete(undefined);
    // In a book with names, "the man" of one scene is most often someone who has one.
    const isPassing = (one: Member | undefined) => one && !one.isNamed && !one.entry && one.appearances.size === 1;
    if (this.scenes.length > 1 && [...inside.keys()].some((one) => one?.isNamed))
      for (const one of [...inside.keys()].filter(isPassing)) inside.delete(one);
    const guess = person === "first" ? this.narrators[place] : person === "third" ? commonest(inside) : undefined;
    const name = viewpoint?.character;
    return { person, tense, character: name === undefined ? (guess?.name ?? null) : name };
  }

  /** Whoever goes by a name, or is called by a noun that the writer has claimed. */
  named(name: string, place?: number): Member | undefined {
    const identity = this.identities.of(keyOfName(name), place);
    return this.claimed.get(bare(name)) ?? (identity ? this.memberOf(identity) : undefined);
  }

  /** All are identified before any is counted, so that no scene's place in the book bears on whom it means. */
  private countAll(part: "named" | "unnamed"): void {
    const found = this.censuses.map((census, place) =>
      census[part].map((tally) => this.memberFor(place, tally.key, tally)),
    );
    found.forEach((members, place) => {
      const tallies = at(this.censuses, place)[part];
      members.forEach((member, index) => member?.count(place, tallies[index]!));
    });
  }

  /** Adds to `forms` the names that the writer has given and the text has not. */
  private enter(entry: BibleEntry, forms: Map<string, Form>): Settled {
    const member = this.member(entry.id, entry);
    const names = [entry.name, ...entry.aliases];
    for (const name of names) if (!this.claimed.has(bare(name))) this.claimed.set(bare(name), member);
    const keys = names.filter((name) => name !== NARRATOR_ALIAS).map(keyOfName);
    for (const key of keys) if (!forms.has(key)) forms.set(key, blankForm(key, entry.kind));
    return { kind: entry.kind, forms: keys.map((key) => forms.get(key)!) };
  }

  private member(id: string, entry?: BibleEntry, owner?: Member): Member {
    let member = this.byId.get(id);
    if (!member) this.byId.set(id, (member = new Member(id, this.byId.size, entry, owner)));
    return member;
  }

  private memberOf(identity: Identity): Member {
    if (!this.ofIdentity.has(identity)) this.ofIdentity.set(identity, this.member(identity.main.key));
    return this.ofIdentity.get(identity)!;
  }

  /** Only a name can be the narrator's. Whom any other key means may depend on who narrates. */
  private get directory(): Directory<Member> {
    const character = (identity: Identity | undefined) =>
      identity && identity.personal > 0 ? this.memberOf(identity) : undefined;
    return {
      byKey: (place, key) => character(this.identities.of(key, place)),
      byName: (place, name) => this.claimed.get(bare(name)) ?? character(this.identities.of(keyOfName(name), place)),
    };
  }

  private memberFor(place: number, key: string, tally = at(this.censuses, place).tallies.get(key)): Member | undefined {
    const meant = at(this.meant, place);
    let member = meant.get(key);
    if (!member && (member = this.identify(place, key, tally))) meant.set(key, member);
    return member;
  }

  private identify(place: number, key: string, tally: Tally | undefined): Member | undefined {
    if (key === NARRATOR.key)
      return this.hasNarrator[place]
        ? (this.narrators[place] ?? this.claimed.get(bare(NARRATOR_ALIAS)) ?? this.member(key))
        : undefined;
    const identity = this.identities.of(key, place);
    return identity ? this.memberOf(identity) : tally && this.described(place, tally);
  }

  /** Whom the scene at this place means by a noun. */
  private described(place: number, { key, entity, nouns, bareNoun, isNew, owner: ownerKey }: Tally): Member {
    const wording = () => commonest(nouns) ?? key;
    const owner = ownerKey === undefined ? undefined : this.memberFor(place, ownerKey);
    if (owner) {
      return (
        (this.claimed.size > 0 ? this.claimed.get(bare(`${owner.possessive} ${wording()}`)) : undefined) ??
        relativeOf(owner, entity.key, (name) => this.named(name, place)) ??
        this.member(`${owner.id}/${entity.key}`, undefined, owner)
      );
    }
    const claimant = this.claimed.get(bareNoun) ?? this.claimed.get(key);
    if (claimant) return claimant;
    // A name that is also a word is now and then taken for the word, as is one that is only called out.
    const namesake = nouns.length === 0 || /^\p{Lu}/u.test(wording()) ? this.named(wording(), place) : undefined;
    if (namesake?.kind === "character") return namesake;
    if (entity.kind !== "character") return this.member(key);
    const isAnyone = ANYONE.has(entity.key);
    const isSomeoneElse = isAnyone ? isNew : this.introduced.has(key);
    const isHere = (one: Member) => one.appearances.has(place) || one === this.narrators[place];
    const present = this.bearers.get(wording())?.filter(isHere) ?? [];
    const bearer = isSomeoneElse ? undefined : bearerOf(wording(), present, this.unclaimed.get(wording()) ?? 0);
    if (bearer || !isAnyone || key.includes(" ")) return bearer ?? this.member(key);
    // "The stranger" goes on from the scene before, and is otherwise this scene's own.
    const before = isNew ? undefined : this.meant[place - 1]?.get(key);
    return before && !before.isNamed ? before : this.member(`${at(this.scenes, place).id}#${key}`);
  }
}
