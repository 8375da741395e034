/** Where people live, were born, and have gone. */
import { childOf, childrenOf, type Event, inSlot, markerOf, type Mention, type Word } from "../../reader";
import { type Gleaning, isPerson, type Trait } from "./trait";

/** Places that nobody steps out of for a moment. */
const CONFINING =
  /^(prison|jail|gaol|cell|dungeon|hospital|ward|sea|orbit|exile|custody|quarantine|front|sanatorium|asylum|coma|traction|brig)$/;
const LEAVING = /^(sail|fly|emigrate|leave|depart|set (off|out|sail)|embark|move|go|travel|return|ship out)$/;
const BOARDING = /^(catch|take|board)$/;
const TRANSPORT = "public_transport vessel.2 aircraft flight.9 carriage.2";
const STAYING =
  /^(be|stay|remain|lie|spend|pass|stay behind|sit|work|serve|station|post|strand|lock|lock up|confine|imprison|hold|keep|stick|snow in)$/;

const placesOf = (gleaning: Gleaning, event: Event, prepositions: RegExp) =>
  inSlot(event, "oblique", "complement").flatMap(({ word, preposition }) => {
    const mention = gleaning.mentionAt(word);
    const within = childrenOf(word, "nmod")
      .filter((one) => markerOf(one) === "in")
      .flatMap((one) => gleaning.mentionAt(one) ?? []);
    return mention && prepositions.test(preposition) ? [...within, mention] : [];
  });

const isNamedPlace = ({ form, entity }: Mention) => form === "name" && entity.kind === "place";

/** The words that put someone beyond reach without naming a place: "abroad", "forty miles out". */
function farWord({ clause }: Event): Word | undefined {
  const near = [clause, ...clause.children, ...clause.children.flatMap(({ children }) => children)];
  const isDistance = (word: Word) =>
    /^(mile|kilometre|kilometer|league|ocean|continent)$/.test(word.lemma) &&
    /^(away|out|off|north|south|east|west)$/.test(word.head?.lower ?? "");
  return near.find(
    (word) => /^(abroad|overseas)$/.test(word.lower) || isDistance(word) || (word === clause && word.lemma === "mile"),
  );
}

function inEvent(gleaning: Gleaning, event: Event): Trait[] {
  const { verb, clause } = event;
  const isPassive =
    clause.tag === "VBN" && gleaning.in(event, "object").some(({ word }) => word.relation === "nsubj:pass");
  // The network takes many an unknown surname for a town's.
  const people = gleaning
    .in(event, isPassive ? "object" : "subject")
    .filter(
      ({ entity, form }) => isPerson(entity) || entity.kind === "group" || (form === "name" && BOARDING.test(verb)),
    );
  const at = (aspect: string, text: string, other: Mention | undefined, word = other?.word): Trait[] =>
    word
      ? people.map((holder) => ({
          kind: "whereabouts",
          aspect,
          value: other?.text ?? "far",
          text,
          holder,
          other,
          word,
        }))
      : [];
  const places = placesOf(gleaning, event, /^(in|at|on|aboard)$/);
  if (verb === "bear" || clause.lower === "born") return at("birthplace", "Was born in {}", places.find(isNamedPlace));
  if (/^(live|reside|dwell|lodge)$/.test(verb)) return at("home", "Lives in {}", places.find(isNamedPlace));
  if (STAYING.test(verb)) {
    const far = places.find(
      (place) => CONFINING.test(place.word.lemma) && childOf(place.word, "nmod:poss")?.class !== "PROPN",
    );
    const place = far ?? places.find(isNamedPlace);
    const preposition = (place && /(in|at|on|aboard)$/.exec(markerOf(place.word))?.[0]) ?? "in";
    const isBare = far && !childOf(far.word, "det", "nmod:poss");
    if (place) return at("whereabouts", `Is ${preposition} ${isBare ? far.text : "{}"}`, place);
  }
  const passage = BOARDING.test(verb) ? childOf(clause, "obj") : undefined;
  if (LEAVING.test(verb) || (passage && gleaning.lexicon.isA(passage.lemma, "n", TRANSPORT, 4))) {
    const bound = (passage ? childrenOf(passage, "nmod") : []).filter((one) => /^(to|for)$/.test(markerOf(one)));
    const goal = [
      ...placesOf(gleaning, event, /^(to|for)$/),
      ...bound.flatMap((one) => gleaning.mentionAt(one) ?? []),
    ].find((place) => isNamedPlace(place) || CONFINING.test(place.word.lemma));
    if (goal) return at("whereabouts", "Has gone to {}", goal).map((trait) => ({ ...trait, isJourney: true }));
  }
  return STAYING.test(verb) || LEAVING.test(verb) ? at("whereabouts", "Is far away", undefined, farWord(event)) : [];
}

export const whereaboutsIn = (gleaning: Gleaning) => gleaning.events().flatMap((event) => inEvent(gleaning, event));
