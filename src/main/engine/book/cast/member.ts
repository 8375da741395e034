import type { BibleEntry } from "../../../../shared/bible";
import { best, distinct, sum } from "../../../../shared/lists";
import type { EntityKind } from "../../../../shared/story";
import { ANYONE, type Entity, NARRATOR, parseName } from "../../reader";
import { tieOf } from "../traits";
import { add, type Tally } from "./census";
import { commonest } from "./forms";

/** A fuller name is the one to go by if it is used this share as often as the commonest. */
const USUAL = 0.1;
/** A description counts as another name if it makes up this share of the mentions. */
const DESCRIBED = 0.01;
const MANY = 20;

/** Someone or something, across the whole book. */
export class Member {
  mentions = 0;
  /** By the scene's place. */
  readonly appearances = new Map<number, number>();
  private readonly keys = new Map<number, string[]>();
  readonly names = new Map<string, number>();
  readonly nouns = new Map<string, number>();
  private readonly kinds = new Map<Entity["kind"], number>();
  private readonly genders = new Map<string, number>();
  private articled = 0;
  /** Worked out when first asked for after a count. */
  private known: { name?: string; kind?: Entity["kind"] } = {};

  constructor(
    readonly id: string,
    readonly entry?: BibleEntry,
    readonly owner?: Member,
  ) {}

  count(place: number, { key, mentions, articled, names, nouns, kinds, genders }: Tally): void {
    this.mentions += mentions;
    this.articled += articled;
    this.known = {};
    add(this.appearances, place, mentions);
    if (key !== NARRATOR.key) this.keys.set(place, [...this.keysIn(place), key]);
    for (const [name, count] of names) add(this.names, name, count);
    for (const [noun, count] of nouns) add(this.nouns, noun, count);
    for (const [gender, count] of genders) add(this.genders, gender, count);
    for (const [kind, count] of kinds) add(this.kinds, kind, kind === "idea" ? count / 4 : count);
  }

  /** The keys that it goes by in a scene. */
  keysIn(place: number): string[] {
    return this.keys.get(place) ?? [];
  }

  /** The last word of what it is called, in the singular. */
  get noun(): string {
    return ([...this.keys.values()][0]?.[0] ?? this.entry?.name.toLowerCase() ?? this.id).replace(/^.*[ /#:]|\+$/g, "");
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
    const hasOwnName = this.names.size > 0 || (this.id.startsWith("name:") && !this.owner);
    return hasOwnName || /^\p{Lu}/u.test(this.entry?.name.replace(/^The /, "") ?? "");
  }

  get pronoun(): string {
    if (this.kind !== "character") return this.kind === "group" ? "they" : "it";
    return parseName(this.name).gender ?? commonest(this.genders) ?? "they";
  }

  /** As a sentence would have it: "Ines", "the ferryman", "Ines’s aunt". */
  get phrase(): string {
    if (this.id === NARRATOR.key) return "the narrator";
    if (this.owner || /^(the|my) /i.test(this.name)) return this.name.replace(/^my /, "the narrator’s ");
    return this.isNamed && 2 * this.articled <= sum(this.names.values()) ? this.name : `the ${this.name}`;
  }

  get possessive(): string {
    return this.id === NARRATOR.key
      ? "my"
      : `${this.name}${this.kind === "group" && this.name.endsWith("s") ? "’" : "’s"}`;
  }

  get aliases(): string[] {
    const byUse = (counts: Map<string, number>) => [...counts].sort((a, b) => b[1] - a[1]);
    // In a long book, what someone is called once is as likely a slip of the reader's.
    const least = this.mentions > MANY ? Math.max(2, DESCRIBED * this.mentions) : 1;
    const isTelling = (noun: string) => !this.owner && !tieOf(noun) && !/^(friend|companion|man|woman)$/.test(noun);
    const nouns = byUse(this.nouns).filter(([noun, count]) => count >= least && isTelling(noun));
    const all = [...(this.entry?.aliases ?? []), ...[...byUse(this.names), ...nouns].map(([text]) => text)];
    return distinct([this.name, ...all], (text) => text.toLowerCase().replace(/^the /, "")).slice(1);
  }

  private usualKind(): Entity["kind"] {
    return (this.known.kind ??= commonest(this.kinds) ?? "character");
  }

  private usualName(): string {
    if (this.id === NARRATOR.key) return NARRATOR.name;
    const most = Math.max(0, ...this.names.values());
    const usual = [...this.names].filter(([, count]) => count >= USUAL * most);
    const fullness = ([text, count]: [string, number]) => {
      const { parts, of } = parseName(text);
      return parts.length + Number(of !== "") + count / (most + 1) - Number(text === text.toUpperCase());
    };
    const noun =
      best(this.nouns, ([text, count]) => count * (text.includes(" ") && ANYONE.has(this.noun) ? 3 : 1))?.[0] ??
      this.id.replace(/^name:/, "").replace(/(?<=^| )\p{L}/gu, (letter) => letter.toUpperCase());
    return best(usual, fullness)?.[0] ?? (this.owner ? `${this.owner.possessive} ${noun}` : noun);
  }
}
