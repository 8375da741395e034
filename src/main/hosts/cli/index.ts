import { Command, CommanderError } from "commander";
import { version } from "../../../../package.json";
import { messageOf, Problem } from "../../../shared/problem";
import { addAsk } from "./ask";
import { addBible } from "./bible";
import { addCheck } from "./check";
import { addDemo } from "./demo";
import { addDoctor } from "./doctor";
import { addEnd } from "./end";
import { addExchange } from "./exchange";
import { addKnowledge } from "./knowledge";
import { addModels } from "./models";
import { addProviders } from "./providers";
import { addRead } from "./read";
import { addRewrite } from "./rewrite";
import { addServe } from "./serve";
import { addSummarise } from "./summarise";
import { guardConsole, printable } from "./terminal";
import { addTimeline } from "./timeline";
import { addWrite } from "./write";

const EXIT = { failure: 1, wrongCall: 2 };

guardConsole();

const program = new Command("throughline")
  .description("Reads a story as a reader would, and writes toward your goals.")
  .version(version)
  .showHelpAfterError("Add --help to see what this command takes.")
  .configureOutput({ outputError: (message, write) => write(printable(message)) })
  .exitOverride();
for (const add of [
  addWrite,
  addRewrite,
  addRead,
  addEnd,
  addCheck,
  addBible,
  addTimeline,
  addAsk,
  addSummarise,
  addExchange,
  addKnowledge,
  addModels,
  addProviders,
  addServe,
  addDoctor,
  addDemo,
])
  add(program);

// A pipe that closes early, as `head` does, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : EXIT.failure));

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT.wrongCall;
    return;
  }
  console.error(printable(messageOf(error)));
  process.exitCode = error instanceof Problem && error.code === "bad-call" ? EXIT.wrongCall : EXIT.failure;
});
