/** What the writer is asked, in order to tag a scene or to mark a sentence. */
import { wordsAt } from "../../shared/marked-words";
import { Problem } from "../../shared/problem";
import { newId } from "../../shared/project";
import type { Clue, MarkedWords, StoryThread } from "../../shared/threads";
import { showPalette } from "../commands";
import { announce } from "../controls";
import { offsetAt, textOf } from "../editor";
import { citationOf, type Workspace } from "../project";
import { castOf, choicesOf } from "../reader";
import { askForClue, askForThread } from "./dialogs";
import { addThread, changeThread, putMark, tagScene } from "./edits";
import { currentPlot } from "./keeper";
import type { Placed, PlacedClue } from "./plot";
import { kindOf, STATES } from "./wording";

const MOST_MARKED = 2000;

function sceneAtCaret({ project, caretId }: Workspace): string {
  const entry = project.state.outline.get(caretId ?? "");
  if (entry?.item.kind !== "scene" || !entry.inBook) throw new Problem("Open a scene that is in the book first.");
  return entry.item.id;
}

/** The selected sentences, or the one at the caret. */
function selection(workspace: Workspace): { sceneId: string; words: MarkedWords } {
  const sceneId = sceneAtCaret(workspace);
  const state = workspace.state.view === "write" ? workspace.typingIn?.state : undefined;
  const span = state && {
    start: offsetAt(state.doc, state.selection.from),
    end: offsetAt(state.doc, state.selection.to),
  };
  const words = span && wordsAt(textOf(state.doc), span);
  if (!words) throw new Problem("Put the caret in the sentence to mark first.");
  if (words.text.length > MOST_MARKED) throw new Problem("A mark takes up to 2,000 characters: select less.");
  return { sceneId, words };
}

export async function newThread(workspace: Workspace): Promise<void> {
  const answer = await askForThread();
  if (!answer) return;
  addThread(workspace, answer);
  workspace.showOutline("threads");
}

/** A name that no thread has makes a new one of this kind. */
function chooseThread(
  workspace: Workspace,
  title: string,
  kind: StoryThread["kind"],
  choose: (thread: StoryThread) => unknown,
): Promise<void> {
  const threads = workspace.project.state.project.threads.filter((one) => kind === "subplot" || one.kind === kind);
  const choices = threads.map((thread) => ({ title: thread.name, note: kindOf(thread), run: () => choose(thread) }));
  const fresh = (name: string) => ({
    title: `A new ${kind}, “${name}”`,
    run: () => choose(addThread(workspace, { name, kind })),
  });
  return showPalette(choices, fresh, { title, label: "Its name, or a new one" });
}

export function addSceneToThread(workspace: Workspace, sceneId = sceneAtCaret(workspace)): Promise<void> {
  return chooseThread(workspace, "Add the scene to a thread", "subplot", ({ id, name }) => {
    tagScene(workspace, sceneId, id, "in");
    announce(`The scene is in “${name}”.`);
  });
}

export async function markClue(workspace: Workspace): Promise<void> {
  const { sceneId, words } = selection(workspace);
  const { threads } = currentPlot(workspace);
  const own = threads.filter(({ scenes }) => scenes.has(sceneId));
  const threadId = own.length === 1 ? own[0]!.id : null;
  const answer = await askForClue({ sentence: words.text, threads, threadId, note: "", isNew: true });
  if (!answer) return;
  putMark(workspace, sceneId, { id: newId(), kind: "clue", words, isLeftOpen: false, ...answer });
  announce("The clue is marked. It is a loose thread until it has a payoff.");
}

export async function changeClue(workspace: Workspace, { mark, scene }: Placed<Clue>): Promise<void> {
  const { threads } = workspace.project.state.project;
  const answer = await askForClue({ ...mark, sentence: mark.words.text, threads, isNew: false });
  if (answer) putMark(workspace, scene.item.id, { ...mark, ...answer });
}

export function markPayoff(workspace: Workspace): Promise<void> {
  const { sceneId, words } = selection(workspace);
  const { clues } = currentPlot(workspace);
  if (clues.length === 0) throw new Problem("There is no clue to pay off yet: mark the clue first.");
  const isLoose = ({ state }: PlacedClue) => Number(state === "loose");
  const choices = clues
    .toSorted((a, b) => isLoose(b) - isLoose(a))
    .map(({ mark, state }) => ({
      title: mark.note || mark.words.text,
      also: mark.words.text,
      note: STATES[state],
      run() {
        putMark(workspace, sceneId, { id: newId(), kind: "payoff", words, clueId: mark.id });
        announce("The payoff is tied to its clue.");
      },
    }));
  return showPalette(choices, undefined, { title: "Which clue does this pay off?", label: "A clue" });
}

function chooseKnower(workspace: Workspace, title: string, choose: (who: string) => unknown): Promise<void> {
  const people = castOf(workspace).filter(({ kind }) => kind === "character" || kind === "group");
  const anyone = (name: string) => ({ title: `“${name}”`, run: () => choose(name) });
  const choices = [
    ...choicesOf(people, ({ name }) => choose(name)),
    { title: "The reader", run: () => choose("The reader") },
  ];
  return showPalette(choices, anyone, { title, label: "A name" });
}

export function markLearning(workspace: Workspace): Promise<void> {
  const { sceneId, words } = selection(workspace);
  return chooseThread(workspace, "Which secret comes out here?", "secret", ({ id: threadId, name }) =>
    chooseKnower(workspace, "Who learns it?", (who) => {
      putMark(workspace, sceneId, { id: newId(), kind: "learning", words, threadId, who });
      announce(`${who} learns “${name}” here.`);
    }),
  );
}

/** For a secret's page, where there is no sentence to mark. */
export function addKnower(workspace: Workspace, { id: threadId, knownBy }: StoryThread): Promise<void> {
  return chooseKnower(workspace, "Who knows it?", (who) => {
    const scenes = currentPlot(workspace).scenes.map((scene) => ({
      title: citationOf(scene),
      run: () => putMark(workspace, scene.item.id, { id: newId(), kind: "learning", words: null, threadId, who }),
    }));
    const always = {
      title: "Before the book begins",
      run: () => changeThread(workspace, threadId, { knownBy: [...new Set([...knownBy, who])] }),
    };
    return showPalette([always, ...scenes], undefined, { title: `Where does ${who} learn it?`, label: "A scene" });
  });
}
