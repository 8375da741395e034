/** The story bible: what the writer has said of the cast, and what the reader has gathered. */
import { z } from "zod";
import type { EntityKind, Evidence, Span } from "./story";

const MOST = {
  entries: 5000,
  aliases: 200,
  facts: 500,
  name: 200,
  fact: 1000,
  field: 40,
  notes: 100_000,
  picture: 100_000,
};

const Name = z.string().trim().min(1).max(MOST.name, "A name is up to 200 characters: shorten it.");

/** A sentence as it was last seen, by which it is found again after an edit. `start` is within its scene. */
export const Anchor = z.object({ sceneId: z.string(), start: z.int(), text: z.string() });
export type Anchor = z.output<typeof Anchor>;

export const isSameAnchor = (a: Anchor | undefined, b: Anchor | undefined) =>
  a?.sceneId === b?.sceneId && a?.start === b?.start && a?.text === b?.text;

/** "This is no fact": a sentence, the lemma of the word that tells it, and for a belonging, the lemma of the thing. */
export const Strike = Anchor.extend({ word: z.string(), thing: z.string().optional() });
export type Strike = z.output<typeof Strike>;

export const isSameStrike = (a: Strike, b: Strike) => isSameAnchor(a, b) && a.word === b.word && a.thing === b.thing;

/**
 * The writer's own page for someone or something. It is tied to the text by its names alone, so it outlasts any edit.
 * Whatever goes by one of its names is this entry, which merges; and two entries are never one, which splits.
 */
export const BibleEntry = z.object({
  id: z.string(),
  name: Name,
  kind: z.enum(["character", "place", "thing", "group"]),
  aliases: z.array(Name).max(MOST.aliases, "An entry can have up to 200 other names: remove some.").default([]),
  notes: z.string().max(MOST.notes, "A note is up to 100,000 characters: shorten it.").default(""),
  /** Private notes are neither read nor shown to a writer model. */
  private: z.boolean().default(false),
  /** A small JPEG, as a `data:` address, or nothing. */
  picture: z
    .string()
    .max(MOST.picture, "This picture is too large to keep: choose another.")
    .regex(/^(data:image\/jpeg;base64,[\w+/]+=*)?$/, "A picture is kept as a JPEG.")
    .default(""),
  /** Plain sentences, such as "Has green eyes." or "Ines cannot swim." A `field` is one of a sheet's, or the writer's own. */
  facts: z
    .array(
      z.object({
        id: z.string(),
        text: z.string().max(MOST.fact, "A fact is one sentence: shorten it."),
        field: z.string().max(MOST.field, "A field’s name is up to 40 characters: shorten it.").optional(),
      }),
    )
    .max(MOST.facts, "An entry can have up to 500 facts of your own: remove some.")
    .default([]),
  strikes: z.array(Strike).default([]),
  /** The keys of facts that an earlier release struck. Each becomes `strikes` once the book has been read. */
  struck: z.array(z.string()).default([]),
});
export type BibleEntry = z.output<typeof BibleEntry>;

export const BibleEntries = z.array(BibleEntry).max(MOST.entries, "A bible holds up to 5,000 entries: remove some.");

/** Whoever has this among their other names narrates the whole book, but for scenes that are given to someone else. */
export const NARRATOR_ALIAS = "I";

/** How a scene is told. In the first person, `character` is who "I" is. */
export const Viewpoint = z.object({
  character: Name.nullable(),
  person: z.enum(["first", "second", "third"]),
  tense: z.enum(["past", "present"]),
});
export type Viewpoint = z.output<typeof Viewpoint>;

/** "This 'she' is Odile": the words in the span stand for whoever goes by the name. */
export const Pin = z.object({ start: z.int(), end: z.int(), name: Name });
export type Pin = z.output<typeof Pin>;

/** What the writer has told the reader about one scene. What is left out is guessed. */
export const SceneCorrections = z.object({
  viewpoint: Viewpoint.partial().optional(),
  /** A flashback stands outside the order of events, and a dream outside the facts too. */
  mode: z.enum(["flashback", "dream"]).optional(),
  /** When and where it happens, in the writer's words: "16 July 1888", "three years earlier". */
  when: z.string().max(MOST.name, "A time is up to 200 characters: shorten it.").optional(),
  where: z.string().max(MOST.name, "A place is up to 200 characters: shorten it.").optional(),
  pins: z.array(Pin).optional(),
});
export type SceneCorrections = z.output<typeof SceneCorrections>;

/** Someone or something across the whole book. Its id is also its node's in the graph. */
export interface CastMember {
  id: string;
  /** The writer's entry for it. Making one changes the member's id to the entry's. */
  entryId: string | null;
  name: string;
  kind: EntityKind;
  aliases: string[];
  mentions: number;
  /** Its mentions in each scene that has any, by the scene's id. */
  appearances: Record<string, number>;
  /** Seldom mentioned, and with no entry. */
  minor: boolean;
  /** People with no name who do not recur as one: "a lot of men". Lists and pickers leave them out. */
  passing: boolean;
}

export interface SceneReading {
  id: string;
  sentences: number;
  /** With the writer's corrections. */
  viewpoint: Viewpoint;
  /** A scene that is not English is left unread. */
  isEnglish: boolean;
}

export interface Bible {
  /** Most mentioned first. */
  cast: CastMember[];
  /** The scenes that have been read. */
  scenes: SceneReading[];
  /** How many are still to be read. */
  unread: number;
  /** The ids of those on which the reader failed. */
  unreadable: string[];
  /** For the entries whose strikes are to be stored anew, by id, since their sentences have changed or had not been noted. */
  restruck: Record<string, Pick<BibleEntry, "strikes" | "struck">>;
  /** Who deals with whom: the events that two characters share, and the times that one speaks to the other. */
  dealings: { between: [string, string]; count: number }[];
}

export interface BibleFact {
  /** Says what the fact is. A page has it twice only if it is struck in some places and not in others. */
  key: string;
  /** One for each place where it is told: those that strike it, or that would. */
  strikes: Strike[];
  kind: "looks" | "age" | "trade" | "ability" | "life" | "kin" | "possession" | "whereabouts" | "deed";
  /** In plain words, without its subject: "Has green eyes". */
  text: string;
  /** The character who says so, or null for the narrator. */
  claimedBy: string | null;
  /** Where it is first told. Null for one of the writer's own, whose key is its id in the entry. */
  evidence: Evidence | null;
  /** It holds from this sentence, counted through the whole story, until that one or the end. */
  from: number;
  until: number | null;
  struck: boolean;
}

export interface BiblePage {
  id: string;
  /** What it is like first, then what it does, each in reading order. */
  facts: BibleFact[];
  /** The strongest first. `relation` is what the other is to it: "sister". */
  ties: { id: string; name: string; relation: string | null; shared: number }[];
  first: Evidence | null;
  last: Evidence | null;
}

/** Where the text mentions a member of the cast. A name's span leaves out any "the" or adjective. */
export interface CastMention extends Span {
  sceneId: string;
  /** Null for a pronoun that found nobody. */
  id: string | null;
  text: string;
  form: "name" | "noun" | "pronoun";
  pinned: boolean;
}
