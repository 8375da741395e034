import { ArrowLeft } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { askForText, attempt, Button, capitalised, counted, Menu, type MenuEntry, Notice, TextArea } from "../controls";
import { citationOf, useWorkspace, type Workspace } from "../project";
import { Citation, quoted } from "../reader";
import { ClueRow } from "./Clues";
import { changeThread, declineScene, deleteThread, moveThread, tagScene } from "./edits";
import { Knowers } from "./Knowers";
import { isLearning, type PlacedThread, type Plot } from "./plot";
import { useProposals } from "./proposals";
import { silencesOf } from "./quiet";
import { describeSilence, kindOf } from "./wording";

interface PageProps {
  thread: PlacedThread;
  plot: Plot;
}

function entriesFor(workspace: Workspace, { thread, plot }: PageProps): MenuEntry[] {
  const { id, name, kind, isFinished } = thread;
  async function rename() {
    const next = await askForText({ title: "Rename the thread", label: "Name", action: "Rename", value: name });
    if (next) changeThread(workspace, id, { name: next });
  }
  const place = plot.threads.indexOf(thread);
  return [
    { label: "Rename…", run: () => attempt(rename) },
    {
      label: "It is a secret",
      checked: kind === "secret",
      run: () => changeThread(workspace, id, { kind: kind === "secret" ? "subplot" : "secret" }),
    },
    {
      label: "It ends with its last scene",
      checked: isFinished,
      run: () => changeThread(workspace, id, { isFinished: !isFinished }),
    },
    ...(place > 0 ? [{ label: "Move left in the grid", run: () => moveThread(workspace, id, -1) }] : []),
    ...(place < plot.threads.length - 1
      ? [{ label: "Move right in the grid", run: () => moveThread(workspace, id, 1) }]
      : []),
    "separator",
    { label: "Delete the thread", run: () => deleteThread(workspace, id) },
  ];
}

function Scenes({ thread, plot }: PageProps) {
  const workspace = useWorkspace();
  const own = plot.scenes.filter(({ item }) => thread.scenes.has(item.id));
  return (
    <section aria-label="Scenes">
      <div className="row spread">
        <h3 className="heading">Scenes</h3>
        <p className="caption">{`In ${own.length || "none"} of ${counted(plot.scenes.length, "scene")}`}</p>
      </div>
      <ul className="thread-scenes">
        {own.map((scene) => (
          <li key={scene.item.id}>
            <Button kind="link" onClick={() => workspace.open(scene.item.id)}>
              {citationOf(scene)}
            </Button>
          </li>
        ))}
      </ul>
      {silencesOf(thread, plot.scenes).map((silence) => (
        <p key={silence.scenes[0]!.item.id} className="silence">
          {capitalised(describeSilence(silence))}.
        </p>
      ))}
    </section>
  );
}

function Proposed({ thread, plot }: PageProps) {
  const workspace = useWorkspace();
  const { proposed, loading, problem } = useProposals([thread], plot);
  const heading = useRef<HTMLHeadingElement>(null);
  /** The row goes with its buttons, and the focus would go with them. */
  const answer = (give: () => void) => () => {
    heading.current?.focus();
    give();
  };
  return (
    <section aria-label="Proposed scenes">
      <h3 className="heading" ref={heading} tabIndex={-1}>
        It may also be in
      </h3>
      {proposed.length === 0 && (
        <Notice failure={Boolean(problem)}>
          {problem ?? (loading ? "Looking…" : "No further scene stands out. A fuller note may find more.")}
        </Notice>
      )}
      <ul>
        {proposed.map(({ evidence }) => (
          <li key={evidence.sceneId} className="stack tight remark ruled">
            <div className="row">
              <Citation evidence={evidence} />
              <span className="grow" />
              <Button once onClick={answer(() => tagScene(workspace, evidence.sceneId, thread.id, "in"))}>
                Add the scene
              </Button>
              <Button once onClick={answer(() => declineScene(workspace, evidence.sceneId, thread.id))}>
                Not this one
              </Button>
            </div>
            <p className="quotation proposal">{quoted(evidence.text)}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function ThreadPage({ thread, plot }: PageProps) {
  const workspace = useWorkspace();
  const title = useRef<HTMLHeadingElement>(null);
  useEffect(() => title.current?.focus(), []);
  // Scenes are not looked for at each key of the note, but once the writer has left it.
  const [noteBefore, setNoteBefore] = useState<string>();
  const clues = plot.clues.filter(({ mark }) => mark.threadId === thread.id);
  return (
    <article className="sheet outline-sheet">
      <div className="row spread">
        <div className="row">
          <h2 className="thread-title" ref={title} tabIndex={-1}>
            {thread.name}
          </h2>
          <span className="caption">{kindOf(thread)}</span>
          <Menu label="More for this thread" align="start" entries={entriesFor(workspace, { thread, plot })} />
        </div>
        <Button kind="quiet" icon={ArrowLeft} onClick={() => workspace.showOutline("threads")}>
          All threads
        </Button>
      </div>
      <TextArea
        label="What it is about"
        className="passage why"
        placeholder="What is it about? Say who and what."
        value={thread.note}
        onFocus={() => setNoteBefore(thread.note)}
        onBlur={() => setNoteBefore(undefined)}
        onChange={({ target }) => changeThread(workspace, thread.id, { note: target.value })}
      />
      <Scenes thread={thread} plot={plot} />
      {(thread.kind === "secret" || thread.marks.some(isLearning)) && <Knowers thread={thread} scenes={plot.scenes} />}
      {clues.length > 0 && (
        <section aria-label="Clues">
          <h3 className="heading">Clues</h3>
          <ul>
            {clues.map((clue) => (
              <ClueRow key={clue.mark.id} clue={clue} hidesThread />
            ))}
          </ul>
        </section>
      )}
      <Proposed thread={{ ...thread, note: noteBefore ?? thread.note }} plot={plot} />
    </article>
  );
}
