/** The choices that come up as a labelled novel is cast, each with its right answers. */
import type { Choice, Chooser, Round } from "../../../src/main/engine/book/cast/chooser";
import { formsIn } from "../../../src/main/engine/book/cast/forms";
import { Identities } from "../../../src/main/engine/book/cast/identities";
import type { Identity } from "../../../src/main/engine/book/cast/identity";
import type { Example as Options } from "../../choices";
import { type Labelled, type Labels, MIXED } from "./labels";
import { variantsOf } from "./variants";

/** The last option is to join nobody. */
export type Example = Options & { round: Round };

/** How much each kind of text counts. A writer's book is often a few scenes long, so runs of scenes are cast too. */
const WEIGHTS = { novel: 1, variant: 0.25, passage: 4 };
const EXCERPTS = [
  { scenes: 1, weight: 0.1 },
  { scenes: 5, weight: 0.2 },
  { scenes: Infinity, weight: 1 },
];

/** A choice counts this much if it is of someone too minor to be labelled. */
const MINOR = 0.4;

/** Everyone of note is labelled with all their names. Of two names that are not, only like ones may be one person's. */
function exampleOf({ round, one, candidates }: Choice, labels: Labels): Example | undefined {
  const personOf = ({ main, forms }: Identity) =>
    [main, ...forms].map(({ key }) => labels.get(key)).find((person) => person !== undefined && person !== MIXED) ??
    labels.get(main.key);
  const person = personOf(one);
  if (person === MIXED) return undefined;
  const options = candidates
    .filter(({ other }) => personOf(other) !== MIXED)
    .map(({ other, clues }) => ({
      clues,
      isRight: personOf(other) === person && (person !== undefined || clues["a word in common"] === 1),
    }));
  const isNobody = person === undefined || !options.some(({ isRight }) => isRight);
  options.push({ clues: {}, isRight: isNobody });
  return options.every(({ isRight }) => isRight)
    ? undefined
    : { round, options, weight: Math.log(2 + one.uses) * (person ? 1 : MINOR) };
}

function examplesIn({ censuses, labels }: Labelled, weight: number, choose: Chooser | undefined): Example[] {
  const examples: Example[] = [];
  const noting: Chooser = (choice) => {
    const example = exampleOf(choice, labels);
    if (example) examples.push({ ...example, weight: weight * example.weight });
    const right = example?.options.at(-1)?.isRight ? undefined : example?.options.find(({ isRight }) => isRight);
    return choose?.(choice) ?? choice.candidates.map(({ clues }) => Number(clues === right?.clues));
  };
  new Identities(formsIn(censuses), [], censuses, noting);
  return examples;
}

/** @param choose Makes the choices that lead to later ones. Without it, the right ones are made. */
export function examplesOf(novels: Labelled[], passages: Labelled[], choose?: Chooser): Example[] {
  const inExcerpts = ({ censuses, labels }: Labelled, share: number) =>
    EXCERPTS.flatMap(({ scenes, weight }) =>
      censuses.flatMap((_, start) =>
        start % scenes === 0
          ? examplesIn({ censuses: censuses.slice(start, start + scenes), labels }, share * weight, choose)
          : [],
      ),
    );
  return [
    ...novels.flatMap((novel) => inExcerpts(novel, WEIGHTS.novel)),
    ...novels.flatMap(variantsOf).flatMap((variant) => examplesIn(variant, WEIGHTS.variant, choose)),
    ...passages.flatMap((passage) => examplesIn(passage, WEIGHTS.passage, choose)),
  ];
}
