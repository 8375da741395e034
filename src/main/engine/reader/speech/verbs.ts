/** The verbs of speech. Each stands once, under what it does with the words that it brings in. */
import { wordSet } from "../parsing/word";

const VERBS = {
  /** They vouch for the words, and tell nothing more than that someone spoke. */
  saying: wordSet("say reply answer cry add continue exclaim return remark observe repeat"),
  /** They vouch for the words, and tell how or to whom. */
  telling: wordSet("tell report announce write insist swear declare whisper shout inform"),
  asking: wordSet("ask inquire enquire"),
  /** They leave open whether the words are meant as true. */
  uttering: wordSet(`call murmur mutter demand resume interrupt explain protest agree snap sigh laugh yell scream urge
    suggest rejoin retort admit plead beg growl roar sob gasp pursue interpose respond warn bellow chuckle groan hiss
    mumble stammer sneer state grumble moan bark breathe`),
  /** They are of speech only beside a quotation. */
  tagging: wordSet("go think begin offer"),
};

const among =
  (...kinds: (keyof typeof VERBS)[]) =>
  (lemma: string) =>
    kinds.some((kind) => VERBS[kind].has(lemma));

export const isSpeechVerb = among("saying", "telling", "asking", "uttering");
/** Whether a verb can say who speaks a quotation. */
export const isTagVerb = among("saying", "telling", "asking", "uttering", "tagging");
/** Whether the clause after a verb is its subject's claim. */
export const isClaimVerb = among("saying", "telling");
/** Whether a verb tells of no deed but speaking. */
export const isBareSpeechVerb = among("saying", "asking");
