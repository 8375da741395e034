import { Argument, type Command } from "commander";
import { Choice, CHOICE_NAMES, CUDA_NEEDS, describeTrials, type ProviderState } from "../../../shared/providers";
import { getConsent } from "./consent";
import { withEngine } from "./engine";
import { megabytes, print, type Printing, table, withProgress } from "./output";

export function providerRows(state: ProviderState): string[][] {
  const { choice, provider, fallback, lacksLibraries, trials, writer, recommended } = state;
  const notes = [
    ...(fallback ? [`${fallback}${lacksLibraries ? ": “throughline providers install” fetches it" : ""}.`] : []),
    ...describeTrials(trials),
  ];
  const isTimed = trials[provider] !== undefined;
  return [
    ["Writer", writer ? `${writer}, on ${provider}` : "none: run “throughline models install”"],
    ["Provider", CHOICE_NAMES[choice]],
    ...notes.map((note) => ["", note]),
    ["Recommended", recommended + (isTimed || !writer ? "" : ", until “throughline providers measure” is run")],
  ];
}

type Options = Printing & { model?: string; yes?: boolean };

export function addProviders(program: Command): void {
  const providers = program.command("providers").description("choose what the writer runs on");
  const add = (usage: string, description: string, isDefault = false) =>
    providers
      .command(usage, { isDefault })
      .description(description)
      .option("--model <id>", "the writer (default: the first that is installed)")
      .option("--json", "print one JSON object");
  const show = (options: Options, state: ProviderState) => print(options, state, () => table(providerRows(state)));

  add("show", "say what is in use, and why", true).action((options: Options) =>
    withEngine(async (ask) => show(options, await ask("providers.state", options))),
  );

  add("measure", "try each provider again, and recommend a writer").action((options: Options) =>
    withEngine(async (ask) => show(options, await ask("providers.measure", options))),
  );

  add("use", "choose a provider")
    .addArgument(new Argument("<provider>").choices(Choice.options))
    .action((choice: Choice, options: Options) =>
      withEngine(async (ask) => {
        await ask("providers.choose", { choice });
        show(options, await ask("providers.state", options));
      }),
    );

  add("install", "fetch ONNX Runtime's CUDA libraries; run it again to resume")
    .option("--yes", "agree to the download without being asked")
    .action((options: Options) =>
      withEngine(async (ask) => {
        if (!options.yes) await getConsent(`This fetches a few hundred MB from Microsoft. ${CUDA_NEEDS}`);
        await withProgress((draw) =>
          ask(
            "providers.install",
            {},
            { report: ({ done, total }) => draw(`CUDA (${megabytes(total)})`, done, total) },
          ),
        );
        show(options, await ask("providers.state", options));
      }),
    );
}
