import type { Answer, Chat, ServerClient } from "./client";
import { ServerFailure } from "./failures";

const NO_ANSWER: Answer = { text: "", tokens: [], hasThought: false };

/** Asks for several answers at once. One that fails is empty, and the batch fails only if they all do. */
export async function answersTo(
  client: ServerClient,
  chats: Chat[],
  isEnough: (text: string, index: number) => boolean,
  signal: AbortSignal,
): Promise<Answer[]> {
  const givingUp = new AbortController();
  const either = AbortSignal.any([signal, givingUp.signal]);
  const results = await Promise.allSettled(
    chats.map((chat, index) =>
      client
        .answer(chat, (text) => isEnough(text, index), either)
        .catch((error: unknown) => {
          // Those still in the queue would each wait out the same silence.
          if (error instanceof ServerFailure && error.kind === "silent") givingUp.abort(error);
          throw error;
        }),
    ),
  );
  signal.throwIfAborted();
  const failures = results.filter((result) => result.status === "rejected");
  if (failures[0] && failures.length === results.length) throw failures[0].reason;
  return results.map((result) => (result.status === "fulfilled" ? result.value : NO_ANSWER));
}
