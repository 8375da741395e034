/** Signs that a sentence does not tell of the story's present: a memory, a dream, a picture, a time gone by. */
import type { BookSentence } from "../book";
import { childOf, childrenOf, markerOf, tensesOf, type Word } from "../reader";
import { anyHas, lemmasOf, type Narrative } from "./narrative";

const UNREAL =
  /\b(dream\w*|nightmare|daydream|imagine|imagination|vision|hallucinat\w+|delirium|delirious|fever|ghost|phantom|apparition|haunt|pretend|rehearsal|onstage|curtain call|make - believe)\b/;
const RECORDED =
  /\b(photo\w*|snapshot|portrait|film|footage|video|tape|recording|projector|screen|reel|diary|journal|notebook|memoir|voicemail|answering machine)\b/;
const BYGONE =
  /\b(memory|flashback|reminisce|(think|go|take|carry|bring|send|put|be)( \w+){0,3} back (to|in|into) (that|the (day|night|summer|winter|time|year))|back then|in those day|long ago|as a (child|boy|girl)|be \w+ again)\b/;
const DOZING = /\b(fall asleep|doze|(drift|nod|drop) off|(put|blow|turn) out the (lamp|light|candle))\b/;
const WAKING = /^(wake|awake|waken|awaken)\b/;
const ROUSED = /\b(alarm (clock|go|ring)|(come|jerk|start|shake \w+) awake|reverie|be mile away)\b/;
const REMEMBERING = /^(remember|recall|recollect|relive|picture)$/;

/** From a little before a sentence's paragraph to a little after the sentence. */
function setting(narrative: Narrative, line: BookSentence): BookSentence[] {
  const lead = narrative
    .around(line, 8, 0)
    .reverse()
    .findIndex(({ sentence }) => sentence.startsParagraph);
  return narrative.around(line, (lead < 0 ? 6 : lead) + 2, 1);
}

const tellsOf = (lines: BookSentence[], verbs: RegExp) =>
  lines.some(({ sentence }) =>
    sentence.events.some(({ verb, status, clause }) => status === "true" && !isInAside(clause) && verbs.test(verb)),
  );

const isInAside = (word: Word | undefined): boolean =>
  !!word && (word.relation === "acl:relcl" || isInAside(word.head));

/** "Thirty years before" turns the story back, unless it is said in passing: "whom he had met years before". */
const turnsBack = ({ sentence: { words } }: BookSentence) =>
  words.some(
    (word, at) =>
      /^(year|summer|winter|decade)$/.test(word.lemma) &&
      /^(ago|before|earlier)$/.test(words[at + 1]?.lower ?? "") &&
      !isInAside(word),
  );

/** Whether the sentences after this one wake someone who was not seen to go to sleep. */
function endsInWaking(narrative: Narrative, line: BookSentence): boolean {
  const after = narrative.around(line, 0, 5).slice(1);
  const night = after.findIndex(({ sentence }) => /\b(sleep|bed|next (day|morning))\b/.test(lemmasOf(sentence)));
  const lines = night < 0 ? after : after.slice(0, night + 1);
  return tellsOf(lines, WAKING) || anyHas(lines, ROUSED);
}

/** Whether what a sentence tells may be dreamt, remembered or seen in a picture. */
export function isFramed(narrative: Narrative, line: BookSentence, inPictures = true): boolean {
  if (line.scene.mode) return true;
  // In a far-flung book, any paragraph may have such a word about something else, so only narration counts.
  const lines = setting(narrative, line).filter(({ sentence }) => sentence.speeches.length === 0);
  return (
    tellsOf(lines, REMEMBERING) ||
    lines.some(turnsBack) ||
    [UNREAL, BYGONE, ...(inPictures ? [RECORDED] : [])].some((cue) => anyHas(lines, cue)) ||
    anyHas(narrative.around(line, 1, 0).slice(0, -1), DOZING) ||
    endsInWaking(narrative, line)
  );
}

export function clauseOver(word: Word, { sentence }: BookSentence): Word {
  return !word.head || sentence.events.some(({ clause }) => clause === word)
    ? word
    : clauseOver(word.head, { sentence } as BookSentence);
}

const isPerfect = (clause: Word): boolean =>
  childrenOf(clause, "aux").some(({ lemma }) => lemma === "have") ||
  (clause.relation === "conj" && clause.tag === "VBN" && isPerfect(clause.head!));

/** Whether a sentence puts what a word tells at another time: "had been", "once", "when he bought her", "in 1902". */
export function isDated(line: BookSentence, word: Word): boolean {
  const clause = clauseOver(word, line);
  const isWhen = (one: Word) =>
    /^(when|until|before|till)$/.test(childOf(one, "advmod", "mark")?.lower ?? markerOf(one));
  const isState = childOf(clause, "cop") !== undefined || /^(have|live|work)$/.test(clause.lemma);
  const isEnded = clause.children.some((one) => /^(until|till)$/.test(markerOf(one)));
  const isBounded = isState && (isEnded || isWhen(clause) || childrenOf(clause, "advcl").some(isWhen));
  const isFormer =
    /\b(once|formerly|former|originally|ago|as a (child|boy|girl|baby|young)|in (his|her|my|their) (youth|day|twenty)|1\d{3}|20\d\d)\b/;
  return (
    isPerfect(clause) ||
    isBounded ||
    (clause.relation === "xcomp" && clause.head?.lower === "used") ||
    isFormer.test(lemmasOf(line.sentence).replace(/\b(at|more than|only) once|once (more|again)/g, ""))
  );
}

/** Whether the later sentence leaves the story's past for the teller's own day. */
export const comesToToday = (earlier: BookSentence, later: BookSentence) =>
  earlier.scene === later.scene &&
  tensesOf(earlier.sentence)[0] === "past" &&
  tensesOf(later.sentence)[0] === "present";

/** "Had lived there all his life" and "had been a dentist for years" still hold. */
export const isLasting = ({ sentence }: BookSentence) =>
  /\b(always|all (his|her|my|their) life|since|for (\w+ ){0,3}year)\b/.test(lemmasOf(sentence)) &&
  !/\b(until|till|before|but|when)\b/.test(lemmasOf(sentence));

/** Time enough for a journey, a haircut or a change of address. */
export const TIME_PASSES =
  /\b(week|fortnight|month|year|spring|summer|autumn|winter|season|january|february|april|june|july|august|september|october|november|december|christmas|easter|in march|in may)\b/;
/** The same, said outright. */
export const ELAPSES =
  /\b(week|month|year) (later|on|after|pass|go by)\b|\b(after|within|take) (\w+ ){1,3}(week|month|year)\b/;
export const YEARS_PASS = /(?<!- )\b(year|decade)\b(?! (- )?old| of age)|\bgrow (up|old)/;
