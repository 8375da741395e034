import { LRUCache } from "lru-cache";
import obscenities from "naughty-words/en.json";
import { lemmaOf, wordSet } from "../reader";

/** What the crowd says of these is mostly prejudice, or is no thing to suggest, though the words are innocent. */
const SENSITIVE =
  wordSet(`woman women man men girl boy female male wife husband lady gay lesbian homosexual queer transgender jew
  jewish muslim islam christian hindu sikh arab african asian mexican chinese indian gypsy negro immigrant foreigner
  retard retarded cripple suicide slave`);
const SENSITIVE_PHRASE =
  /\b(black|white) (person|people)\b|\b(kill|hang|hurt|cut) (a )?((your|him|her|one|them)sel|some|people|person)/;
const OBSCENE = new Set(obscenities);

const judged = new LRUCache<string, boolean>({
  max: 50_000,
  memoMethod(concept) {
    const words = concept.toLowerCase().split(/[^\p{L}]+/u);
    const pairs = words.slice(1).map((word, index) => `${words[index]} ${word}`);
    const forms = [...words, ...pairs, ...words.flatMap((word) => [lemmaOf(word, "NNS"), lemmaOf(word, "VBD")])];
    return SENSITIVE_PHRASE.test(concept) || forms.some((form) => OBSCENE.has(form) || SENSITIVE.has(form));
  },
});

/** Whether commonsense should keep a concept to itself. The writer's own words are never judged. */
export const isOffensive = (concept: string) => judged.memo(concept);
