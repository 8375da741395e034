import { at } from "../../../../shared/lists";
import type { Server } from "../../../../shared/server";
import { type Author, type Task, WARMTH } from "../author";
import { refuseSilence, restOf, spoken } from "./answers";
import { answersTo } from "./batch";
import type { Chat } from "./client";
import { connect } from "./connection";

/** In tokens. Ollama does not list its context, and silently cuts a request that overfills the usual one. */
const CONTEXT = { usual: 4096, answer: 700, mostRoom: 12_000 };
/** A server's tokenizer is not at hand. English prose has four or more ASCII characters to a token. */
const BYTES_A_TOKEN = 3.6;

const tokensIn = (text: string) => Math.ceil(Buffer.byteLength(text) / BYTES_A_TOKEN);

export async function serverAuthor(server: Server, signal: AbortSignal): Promise<Author> {
  const { client, model } = await connect(server, signal);
  const context = (await client.contextOf(model, signal)) ?? CONTEXT.usual;

  function chatOf({ request, begun = "", isMidWord, mostTokens, seed }: Task): Chat {
    const unfinished = isMidWord ? ", of which the last may be only half typed" : "";
    const opening = begun.trim() && `\n\nBegin with exactly these words${unfinished}: ${begun.trim()}`;
    return {
      model,
      // Some chat templates refuse a system message.
      messages: [{ role: "user", content: request + opening }],
      temperature: seed === undefined ? 0 : WARMTH.temperature,
      seed,
      max_tokens: mostTokens + tokensIn(begun),
    };
  }

  return {
    isLarge: true,
    isLocal: false,
    room: Math.min(Math.max(context - CONTEXT.answer, context / 2), CONTEXT.mostRoom),
    tokensIn,
    async write(tasks) {
      const own = (text: string, index: number) => restOf(spoken(text), at(tasks, index).begun);
      const isEnough = (text: string, index: number) => at(tasks, index).isDone?.(own(text, index)) ?? false;
      const answers = await answersTo(client, tasks.map(chatOf), isEnough, signal);
      refuseSilence(answers);
      return answers.map(({ text }, index) => own(text, index));
    },
  };
}
