/**
 * The excuses that the judge still overlooks too often: a dream, a memory, a picture, a lesson. They hide nothing, but
 * make a finding a doubt. Each list is to go once `npm run eval -- continuity` is no worse without it.
 */
import { type BookSentence, remembered } from "../book";
import { type Sentence, tensesOf, type Word } from "../reader";
import type { Narrative } from "./narrative";
import type { Suspect } from "./suspect";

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

const LEARNT = /\b(learn|teach|lesson|practi[sc]e|cure|operation|heal|recover)\b/;
const ELAPSES = /\b(month|year) (later|on|after|pass|go by)\b/;

const lemmasOf = remembered(({ words }: Sentence) => words.map(({ lemma }) => lemma).join(" "));
export const anyHas = (lines: BookSentence[], cue: RegExp) =>
  lines.some(({ sentence }) => cue.test(lemmasOf(sentence)));

/** From a little before a sentence's paragraph to the next sentence in it. */
function setting(narrative: Narrative, line: BookSentence): BookSentence[] {
  const lead = narrative
    .around(line, 8, 0)
    .reverse()
    .findIndex(({ sentence }) => sentence.startsParagraph);
  const [, next] = narrative.around(line, 0, 1);
  return narrative.around(line, (lead < 0 ? 6 : lead) + 1, next?.sentence.startsParagraph ? 0 : 1);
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
function isFramed(narrative: Narrative, line: BookSentence): boolean {
  // In a far-flung book, any paragraph may have such a word about something else, so only narration counts.
  const lines = setting(narrative, line).filter(({ sentence }) => sentence.speeches.length === 0);
  return (
    tellsOf(lines, REMEMBERING) ||
    lines.some(turnsBack) ||
    [UNREAL, BYGONE, RECORDED].some((cue) => anyHas(lines, cue)) ||
    anyHas(narrative.around(line, 1, 0).slice(0, -1), DOZING) ||
    endsInWaking(narrative, line)
  );
}

/** Whether the later sentence leaves the story's past for the teller's own day. */
const comesToToday = (earlier: BookSentence, later: BookSentence) =>
  earlier.scene === later.scene &&
  tensesOf(earlier.sentence)[0] === "past" &&
  tensesOf(later.sentence)[0] === "present";

export function mayBeExcused(narrative: Narrative, { earlier, later, kind }: Suspect): boolean {
  const between = narrative.isNear(earlier, later) ? [...narrative.within(earlier, later), later] : [];
  return (
    isFramed(narrative, later) ||
    comesToToday(earlier, later) ||
    narrative.goesBack(earlier, later) ||
    (kind === "ability" && anyHas(between, LEARNT)) ||
    (kind !== "death" && anyHas(between, ELAPSES))
  );
}
