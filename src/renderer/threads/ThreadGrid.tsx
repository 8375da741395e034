import { Eye, KeyRound, LockOpen, Plus } from "lucide-react";
import { useEffect, useRef } from "react";
import { attempt, Button, stop, useRoving } from "../controls";
import { citationOf, useWorkspace } from "../project";
import { useFollowing } from "../reader";
import { useTimeline } from "../timeline";
import { crossingsOf } from "./crossings";
import { GridRow } from "./GridRow";
import { newThread } from "./marking";
import type { Plot } from "./plot";
import { useProposals } from "./proposals";
import { silencesOf } from "./quiet";
import { describeSilence } from "./wording";

function Key() {
  return (
    <ul className="row caption grid-key" aria-label="Key">
      <li className="row">
        <span className="knot is-in" /> In the thread
      </li>
      <li className="row">
        <span className="knot is-proposed" /> Proposed
      </li>
      <li className="row">
        <KeyRound aria-hidden /> Clue
      </li>
      <li className="row">
        <LockOpen aria-hidden /> Payoff
      </li>
      <li className="row">
        <Eye aria-hidden /> Someone learns it
      </li>
    </ul>
  );
}

/** A row for each scene and a column for each thread, and above them where a thread is quiet for long. */
export function ThreadGrid({ plot }: { plot: Plot }) {
  const workspace = useWorkspace();
  const roving = useRoving<HTMLTableElement>();
  const { threads, scenes } = plot;
  const { proposed } = useProposals(threads, plot);
  const readings = useFollowing(({ bible }) => bible?.scenes);
  const viewpoints = new Map(readings?.map(({ id, viewpoint }) => [id, viewpoint.character]));
  const settings = new Map(useTimeline().value?.scenes.map((scene) => [scene.id, scene]));
  const columns = threads.map((thread) => crossingsOf(thread, plot, proposed));
  const silences = threads.flatMap((thread) => silencesOf(thread, scenes).map((silence) => ({ thread, silence })));
  const first = useRef<HTMLButtonElement>(null);
  // A thread's page takes the focus with it when it closes.
  useEffect(() => void (document.activeElement === document.body && first.current?.focus()), []);

  return (
    <div className="stack threads">
      <div className="row spread">
        {threads.length > 0 ? <Key /> : <p className="soft">Name a subplot or a secret, and tag its scenes here.</p>}
        <Button ref={first} icon={Plus} onClick={() => attempt(() => newThread(workspace))}>
          New thread…
        </Button>
      </div>
      {silences.length > 0 && (
        <ul className="stack tight silences" aria-label="Quiet threads" tabIndex={0}>
          {silences.map(({ thread, silence }) => (
            <li key={`${thread.id} ${silence.scenes[0]!.item.id}`} className="silence">
              <b>{thread.name}</b> is {describeSilence(silence)}.
            </li>
          ))}
        </ul>
      )}
      <div className="grid-scroller">
        <table className="thread-grid" role="grid" aria-label="Threads by scenes" {...roving}>
          <thead>
            <tr>
              <th scope="col" {...stop}>
                Scene
              </th>
              {threads.map(({ id, name }) => (
                <th key={id} scope="col" className="thread-head">
                  <button {...stop} title={name} onClick={() => workspace.showOutline("threads", id)}>
                    {name}
                  </button>
                </th>
              ))}
              {["Viewpoint", "When", "Where", "Words"].map((label) => (
                <th key={label} scope="col" className={label === "Words" ? "figures" : undefined} {...stop}>
                  {label}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {scenes.map((scene, place) => {
              const { id, words, telling } = scene.item;
              const own = telling.viewpoint?.character;
              const viewpoint = { text: (own === undefined ? viewpoints.get(id) : own) ?? "", isOwn: Boolean(own) };
              const { when, where } = settings.get(id) ?? {};
              return (
                <GridRow
                  key={id}
                  {...{ id, words, title: citationOf(scene), details: [viewpoint, when, where] }}
                  crossings={columns.map((column) => column[place]!)}
                />
              );
            })}
          </tbody>
        </table>
      </div>
    </div>
  );
}
