import type { BibleEntry } from "../../../../shared/bible";
import { best, distinct, sum } from "../../../../shared/lists";
import type { EntityKind } from "../../../../shared/story";
import { ANYONE, type Entity, NARRATOR, parseName } from "../../reader";
import { tieOf } from "../traits";
import { add, commonest, file } from "../counts";
import type { Tally } from "./census";

/** A fuller name is the one to go by if it is used this share as often as the commonest. */
const USUAL = 0.1;
/** A description counts as another name if it makes up this share of the mentions. */
const DESCRIBED = 0.01;
const MANY = 20;

/** What has been worked out since the last count. */
interface Known {
  appearances?: Map<number, Tally[]>;
  names?: Map<string, number>;
  nouns?: Map<string, number>;
  noun?: string;
  name?: string;
  kind?: Entity["kind"];
  pronoun?: string;
  isNamed?: boolean;
  phrase?: string;
}

/** Someone or something, across the whole book. Most are never asked about, so their tallies are added up only then. */
export class Member {
  mentions = 0;
  /** Each way that a scene calls it, and in step with them, the scenes' places. */
  private readonly tallies: Tally[] = [];
  private readonly places: number[] = [];
  private known: Known = {};

  /** @param number Unique within the cast. */
  constructor(
    readonly id: string,
    readonly number: number,
    readonly entry?: BibleEntry,
    readonly owner?: Member,
  ) {}

  count(place: number, tally: Tally): void {
    this.mentions += tally.mentions;
    this.tallies.push(tally);
    this.places.push(place);
    this.known = {};
  }

  /** Its tallies in each scene that has any, by the scene's place. */
  get appearances(): ReadonlyMap<number, Tally[]> {
    if (!this.known.appearances) {
      const appearances = (this.known.appearances = new Map<number, Tally[]>());
      this.tallies.forEach((tally, index) => file(appearances, this.places[index]!, tally));
    }
    return this.known.appearances;
  }

  get names(): ReadonlyMap<string, number> {
    return (this.known.names ??= this.total("names"));
  }

  get nouns(): ReadonlyMap<string, number> {
    return (this.known.nouns ??= this.total("nouns"));
  }

  /** The keys that it goes by in a scene. */
  keysIn(place: number): string[] {
    return (this.appearances.get(place) ?? []).map(({ key }) => key).filter((key) => key !== NARRATOR.key);
  }

  /** The last word of what it is called, in the singular. */
  get noun(): string {
    const key = this.tallies.find(({ key }) => key !== NARRATOR.key)?.key;
    return (this.known.noun ??= (key ?? this.entry?.name.toLowerCase() ?? this.id).replace(/^.*[ /#:]|\+$/g, ""));
  }

  get name(): string {
    return this.entry?.name ?? (this.known.name ??= this.usualName());
  }

  get kind(): EntityKind {
    const kind = this.entry?.kind ?? this.usualKind();
    return kind === "idea" ? "thing" : kind;
  }

  /** Days, languages and the like have names, and no place in the cast. */
  get isListed(): boolean {
    return this.entry !== undefined || this.usualKind() !== "idea";
  }

  get isNamed(): boolean {
    return (this.known.isNamed ??=
      (this.id.startsWith("name:") && !this.owner) ||
      this.tallies.some(({ names }) => names.length > 0) ||
      /^\p{Lu}/u.test(this.entry?.name.replace(/^The /, "") ?? ""));
  }

  get pronoun(): string {
    if (this.kind !== "character") return this.kind === "group" ? "they" : "it";
    return (this.known.pronoun ??= parseName(this.name).gender ?? commonest(this.total("genders")) ?? "they");
  }

  /** As a sentence would have it: "Ines", "the ferryman", "Ines’s aunt". */
  get phrase(): string {
    return (this.known.phrase ??= this.usualPhrase());
  }

  get possessive(): string {
    return this.id === NARRATOR.key
      ? "my"
      : `${this.name}${this.kind === "group" && this.name.endsWith("s") ? "’" : "’s"}`;
  }

  get aliases(): string[] {
    const byUse = (counts: ReadonlyMap<string, number>) => [...counts].sort((a, b) => b[1] - a[1]);
    // In a long book, what someone is called once is as likely a slip of the reader's.
    const least = this.mentions > MANY ? Math.max(2, DESCRIBED * this.mentions) : 1;
    const isTelling = (noun: string) => !this.owner && !tieOf(noun) && !/^(friend|companion|man|woman)$/.test(noun);
    const nouns = byUse(this.nouns).filter(([noun, count]) => count >= least && isTelling(noun));
    // The parser now and then parts a title from its name.
    const names = byUse(this.names).filter(([name]) => !/^(Mrs?|Ms|Dr)\.?$/.test(name));
    const all = [...(this.entry?.aliases ?? []), ...[...names, ...nouns].map(([text]) => text)];
    return distinct([this.name, ...all], (text) => text.toLowerCase().replace(/^the /, "")).slice(1);
  }

  private total(counted: "names" | "nouns" | "genders"): Map<string, number> {
    const total = new Map<string, number>();
    for (const tally of this.tallies) for (const [key, count] of tally[counted]) add(total, key, count);
    return total;
  }

  private usualKind(): Entity["kind"] {
    if (!this.known.kind) {
      const total = new Map<Entity["kind"], number>();
      for (const { kinds } of this.tallies)
        for (const [kind, count] of kinds) add(total, kind, kind === "idea" ? count / 4 : count);
      this.known.kind = commonest(total) ?? "character";
    }
    return this.known.kind;
  }

  private usualPhrase(): string {
    if (this.id === NARRATOR.key) return "the narrator";
    if (this.owner || /^(the|my) /i.test(this.name)) return this.name.replace(/^my /, "the narrator’s ");
    const articled = sum(this.tallies.map((tally) => tally.articled));
    return this.isNamed && 2 * articled <= sum(this.names.values()) ? this.name : `the ${this.name}`;
  }

  private usualName(): string {
    if (this.id === NARRATOR.key) return NARRATOR.name;
    const most = Math.max(0, ...this.names.values());
    const usual = [...this.names].filter(([, count]) => count >= USUAL * most);
    const fullness = ([text, count]: [string, number]) => {
      const { parts, of } = parseName(text);
      return parts.length + Number(of !== "") + count / (most + 1) - Number(text === text.toUpperCase());
    };
    const name = best(usual, fullness)?.[0];
    if (name !== undefined) return name;
    const noun =
      best(this.nouns, ([text, count]) => count * (text.includes(" ") && ANYONE.has(this.noun) ? 3 : 1))?.[0] ??
      (this.isNamed ? this.id.replace(/^name:/, "").replace(/(?<=^| )\p{L}/gu, (one) => one.toUpperCase()) : this.noun);
    return this.owner ? `${this.owner.possessive} ${noun}` : noun;
  }
}
