import { beforeAll } from "vitest";
import { type App, canRun, eventually } from "./app";

export interface Question {
  input: { open: { text: string }; goals: { id: string }[]; [more: string]: unknown };
  reply(kind: "progress" | "result", value: unknown): void;
  fail(message: string): void;
}

/**
 * Lets the tests of a file answer for the writing model, so that they choose the moment and the outcome.
 * Returns a function that presses some keys, or acts, and gives the question that the page then asks.
 */
export function answerForWriter(app: App) {
  const questions: Question[] = [];
  beforeAll(async () => {
    if (!canRun("chromium")) return;
    await app.page.routeWebSocket(/calls$/, (page) => {
      const server = page.connectToServer();
      page.onMessage((message) => {
        const { id, name, input } = JSON.parse(String(message));
        if (!/^book\.(suggest|draft|rewrite|ideas|endings|resolutions)$/.test(name)) return server.send(message);
        questions.push({
          input,
          reply: (kind, value) => page.send(JSON.stringify({ id, kind, value })),
          fail: (message) => page.send(JSON.stringify({ id, kind: "failure", message, code: "failed" })),
        });
      });
    });
    await app.page.reload();
    await app.button(/^New project/).waitFor();
  });

  return async (keys: string | (() => Promise<unknown>)): Promise<Question> => {
    await (typeof keys === "string" ? app.press(keys) : keys());
    await eventually(() => questions.length).toBe(1);
    return questions.pop()!;
  };
}
