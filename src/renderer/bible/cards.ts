import { TextSelection } from "prosemirror-state";
import { createStore } from "zustand";
import type { CastMention } from "../../shared/bible";
import { Problem } from "../../shared/problem";
import { ask } from "../bridge";
import { askWho } from "../corrections";
import { offsetAt, selectedWords } from "../editor";
import { type Workspace, perWorkspace, type SceneDocument } from "../project";
import { castOf, followerOf, namesOf } from "../reader";

export interface Card {
  document: SceneDocument;
  mention: CastMention;
  /** It was asked for by keyboard. */
  takesFocus: boolean;
}

export const cardOf = perWorkspace(() => createStore<{ card: Card | null }>(() => ({ card: null })));

/** By a scene's text, which is replaced at each edit. */
const asked = new WeakMap<object, { edition: number; mentions: Promise<CastMention[]> }>();

function mentionsIn(workspace: Workspace, { id, state: { doc } }: SceneDocument): Promise<CastMention[]> {
  const { project } = workspace;
  const { edition } = followerOf(workspace).store.getState();
  if (asked.get(doc)?.edition !== edition) {
    const mentions = project
      .flush()
      .then(() => ask("book.mentions", { folder: project.folder, sceneId: id, soFar: true }));
    // The status line tells of a reader that has stopped, and a name can still be known by its spelling.
    asked.set(doc, { edition, mentions: mentions.catch(() => []) });
  }
  return asked.get(doc)!.mentions;
}

/** The shortest mention at a position. Where the reader has none, as in a note, it is the word there, if any. */
export async function mentionAt(
  workspace: Workspace,
  document: SceneDocument,
  position: number,
): Promise<CastMention | null> {
  const { doc } = document.state;
  const offset = offsetAt(doc, position);
  const isRead = workspace.project.state.outline.get(document.id)?.inBook;
  const around = (isRead ? await mentionsIn(workspace, document) : []).filter(
    ({ start, end }) => start <= offset && offset <= end,
  );
  if (document.state.doc !== doc) return null;
  const [shortest] = around.sort((a, b) => a.text.length - b.text.length);
  if (shortest) return shortest;

  const { from, to } = selectedWords(TextSelection.near(doc.resolve(position)));
  const text = doc.textBetween(from, to).replace(/['’]s$/, "");
  const named = /^\p{Lu}/u.test(text) ? castOf(workspace).find((member) => namesOf(member).includes(text)) : undefined;
  const start = offsetAt(doc, from);
  const span = { sceneId: document.id, start, end: start + text.length, text };
  return text ? { ...span, id: named?.id ?? null, form: named ? "name" : "noun", pinned: false } : null;
}

/** Shows the card of whoever is at the caret, or asks who it is if the reader does not know. */
export async function identify(workspace: Workspace): Promise<void> {
  const document = workspace.state.view === "write" ? workspace.typingIn : undefined;
  const mention = document && (await mentionAt(workspace, document, document.state.selection.from));
  if (!mention) throw new Problem("Put the caret in a name or a pronoun first.");
  if (mention.id === null) return askWho(workspace, mention);
  cardOf(workspace).setState({ card: { document, mention, takesFocus: true } });
}
