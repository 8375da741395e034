/** Watches the page for what the writer did to the text, and for what the writer was told. */
import type { Page } from "playwright-core";
import { WORD } from "./disk";

export interface Testimony {
  typed: string[];
  /** Taken out or put back by a key: Backspace, or the editor's own undo. */
  keyed: string[];
  messages: string[];
}

/** As text, since the page cannot run what a bundler has made of a function. */
const SCRIPT = `{
  const seen = (window.seen = { typed: [], keyed: [], messages: new Set() });
  const wordsOf = (text) => text.match(${WORD}) ?? [];
  const editorOf = ({ target }) => target.closest?.(".ProseMirror");
  addEventListener("beforeinput", (event) => editorOf(event) && seen.typed.push(...wordsOf(event.data ?? "")), true);

  let before = [];
  const count = (words, word) => words.filter((other) => other === word).length;
  const compare = (event) => {
    const after = wordsOf(editorOf(event).textContent);
    seen.keyed.push(...[...before, ...after].filter((word) => count(before, word) !== count(after, word)));
  };
  const isUndo = (event) => event.key === "z" && editorOf(event);
  const isDeletion = (event) => event.inputType?.startsWith("delete") && editorOf(event);
  const note = (event) => (before = wordsOf(editorOf(event).textContent));
  addEventListener("keydown", (event) => isUndo(event) && note(event), true);
  addEventListener("keydown", (event) => isUndo(event) && compare(event));
  addEventListener("beforeinput", (event) => isDeletion(event) && note(event), true);
  addEventListener("input", (event) => isDeletion(event) && compare(event), true);

  new MutationObserver(() => {
    for (const notice of document.querySelectorAll(".notice")) seen.messages.add(notice.textContent);
  }).observe(document.body, { childList: true, characterData: true, subtree: true });
}`;

export const beginWatching = (page: Page) => page.evaluate(SCRIPT);

/** What has happened since it was last asked. The messages that are still in sight count again. */
export const testimonyOf = (page: Page): Promise<Testimony> =>
  page.evaluate(`{
    const shown = [...document.querySelectorAll(".notice")].map((notice) => notice.textContent);
    const messages = [...seen.messages, ...shown];
    seen.messages.clear();
    ({ typed: seen.typed.splice(0), keyed: seen.keyed.splice(0), messages });
  }`);
