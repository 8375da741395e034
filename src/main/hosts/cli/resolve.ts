/** `end --book`: ways for a whole book to come out. */
import type { endingCalls } from "../../../shared/calls/endings";
import { type Outcomes, RESOLUTIONS_OFFERED } from "../../../shared/resolutions";
import type { InputOf } from "../../../shared/rpc";
import { readOpenMatters } from "../../services/own-threads";
import type { Engine } from "./engine";
import { print, type Printing, withProgress } from "./output";

type Input = InputOf<(typeof endingCalls)["endings.resolve"]>;

function describe({ resolutions, looseEnds }: Outcomes): string {
  const isPaid = (name: string) => resolutions.some(({ paysOff }) => paysOff.some((one) => one.name === name));
  const described = resolutions.map(({ text, paysOff }, index) =>
    [`${index + 1}. ${text}`, ...paysOff.map(({ name }) => `Pays off: ${name}`)].join("\n   "),
  );
  const left = looseEnds.filter(({ name }) => !isPaid(name)).map(({ name }) => `Left open by all: ${name}`);
  return [...described, left.join("\n")].join("\n\n").trimEnd();
}

export async function resolve(ask: Engine, file: string, input: Input, options: Printing): Promise<void> {
  const { threads, goals } = await readOpenMatters(file);
  const outcomes = await withProgress(async (show) => {
    await ask("story.follow", input, { report: ({ done, total }) => show("Reading", done, total) });
    const total = (input.count ?? RESOLUTIONS_OFFERED) + 2;
    const label = "Working out endings";
    show(label, 0, total);
    const report = ({ resolutions }: Outcomes) => show(label, 1 + resolutions.length, total);
    return ask("endings.resolve", { ...input, threads, goals: [...input.goals, ...goals] }, { report });
  });
  print(options, { ...outcomes, seed: input.seed }, () => describe(outcomes));
}
