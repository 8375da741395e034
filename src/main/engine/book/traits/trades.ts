import { childrenOf } from "../../reader";
import type { Role } from "./roles";
import { type Gleaning, isPerson, type Trait, withArticle } from "./trait";

const TRADES = `worker professional creator.2 entertainer scientist serviceman merchant businessperson spiritual_leader
  engineer lawman operator.2 official farmer writer banker craftsman craftsman.3`;
/** WordNet counts these as workers, but they are what someone is on one occasion. */
const PASSING =
  /^(help|helper|assistant|hand|man|boy|girl|worker|volunteer|master|head|chief|companion|partner|member|guide|judge|authority|slave|maker|author|creator|cause|employee|attendant|messenger)$/;

/** What people do for a living, and what breed a beast is. */
export function tradesIn({ lexicon }: Gleaning, roles: Role[]): Trait[] {
  return roles.flatMap(({ holder, noun, isStated }): Trait[] => {
    if (!isStated || noun.tag !== "NN" || !isPerson(holder.entity) || PASSING.test(noun.lemma)) return [];
    const [value, word] = [noun.lemma, noun];
    const text = `Is ${withArticle([...childrenOf(noun, "compound").map(({ lower }) => lower), value].join(" "))}`;
    if (
      lexicon.isIn(value, "n", ["animal"]) &&
      (holder.entity.animal || noun.relation === "appos" || lexicon.isIn(holder.word.lemma, "n", ["animal"]))
    )
      return [{ kind: "looks", aspect: "breed", value, text, holder, word }];
    // "A poor dancer" is not a dancer by trade.
    const isJudged = childrenOf(noun, "amod").some(({ lemma }) =>
      /^(good|bad|poor|fine|great|terrible|excellent|keen|amateur|natural|born|better|best|strong)$/.test(lemma),
    );
    return lexicon.isA(value, "n", TRADES, 2) && lexicon.isIn(value, "n", ["person"]) && !isJudged
      ? [{ kind: "trade", aspect: "trade", value, text, holder, word }]
      : [];
  });
}
