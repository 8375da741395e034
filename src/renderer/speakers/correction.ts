/** The writer's word on who speaks. It is a pin on the quotation's opening mark, and so moves with the text. */
import { closeHistory } from "prosemirror-history";
import { Problem } from "../../shared/problem";
import type { Spoken } from "../../shared/speakers";
import { ask } from "../bridge";
import { type Choice, showPalette } from "../commands";
import { addEntry, corrected } from "../corrections";
import { offsetAt, positionAt, schema, textOf } from "../editor";
import type { SceneDocument, Workspace } from "../project";
import { castOf, listed, type Member, memberOf } from "../reader";

/** How much of a quotation the question repeats, in characters. */
const QUOTED = 48;
const STANDINGS = { pinned: "as you said", sure: "as it is read", guessed: "the reader’s guess" };

/** With null, the reader decides again. */
function give(
  workspace: Workspace,
  document: SceneDocument,
  { start, text }: Spoken,
  to: Pick<Member, "name"> | null,
  name = to?.name,
) {
  const { pin } = schema.marks;
  const afterMark = document.follow(positionAt(document.state.doc, start + 1));
  function put(name: string | undefined): string | undefined {
    const { doc, tr } = document.state;
    if (textOf(doc)[afterMark.offset() - 1] !== text[0])
      throw new Problem("That quotation is no longer there: choose it again.");
    const from = positionAt(doc, afterMark.offset() - 1);
    const old = pin.isInSet(doc.nodeAt(from)?.marks ?? [])?.attrs.name as string | undefined;
    closeHistory(tr).removeMark(from, from + 1, pin);
    document.dispatch(name ? tr.addMark(from, from + 1, pin.create({ name })) : tr);
    return old;
  }
  const old = put(name);
  corrected(workspace, to ? `${to.name} says this.` : "The reader decides who says this.", () => put(old));
}

/** Asks who says the quotation at an offset, or else the nearest in its paragraph. */
export async function askWhoSays(workspace: Workspace, document: SceneDocument, offset: number): Promise<void> {
  const { project } = workspace;
  const text = textOf(document.state.doc);
  if (!project.state.outline.get(document.id)?.inBook)
    throw new Problem("Only scenes of the book are read for who speaks.");
  await project.flush();
  const { quotations, names } = await ask("book.quotations", {
    folder: project.folder,
    sceneId: document.id,
    soFar: true,
  });
  if (textOf(document.state.doc) !== text) return;
  const gapTo = ({ start, end }: Spoken) => text.slice(Math.min(offset, end), Math.max(offset, start));
  const distanceTo = ({ start, end }: Spoken) => Math.max(start - offset, offset - end + 1, 0);
  const [spoken] = quotations.filter((one) => !gapTo(one).includes("\n")).sort((a, b) => distanceTo(a) - distanceTo(b));
  if (!spoken) throw new Problem("Put the caret in a quotation first.");

  const cast = listed(castOf(workspace)).filter(({ kind }) => kind === "character" || kind === "group");
  const guess = memberOf(castOf(workspace), spoken.speaker);
  const nearest = [...quotations].sort((a, b) => distanceTo(a) - distanceTo(b)).map(({ speaker }) => speaker);
  const inScene = [...new Set([...nearest, ...Object.keys(names)])].flatMap(
    (id) => memberOf(castOf(workspace), id) ?? [],
  );
  const choices: Choice[] = [...new Map([...inScene, ...cast].map((one) => [one.id, one])).values()].map((member) => ({
    title: member.name,
    also: member.aliases.join(" "),
    note: member.id === guess?.id ? STANDINGS[spoken.standing] : undefined,
    run: () => give(workspace, document, spoken, member, names[member.id]),
  }));
  if (spoken.standing === "pinned")
    choices.splice(1, 0, { title: "Let the reader decide", run: () => give(workspace, document, spoken, null) });
  const newcomer = (name: string) => ({
    title: `A new character, “${name}”`,
    run: () => give(workspace, document, spoken, addEntry(workspace, name, "character")),
  });
  const quoted = spoken.text.length > QUOTED ? `${spoken.text.slice(0, QUOTED).replace(/\s+\S*$/, "")}…` : spoken.text;
  await showPalette(choices, newcomer, { title: `Who says ${quoted}`, label: "A name" });
}

export function askAtCaret(workspace: Workspace): Promise<void> {
  const document = workspace.state.view === "write" ? workspace.typingIn : undefined;
  if (!document) throw new Problem("Put the caret in a quotation first.");
  return askWhoSays(workspace, document, offsetAt(document.state.doc, document.state.selection.from));
}
