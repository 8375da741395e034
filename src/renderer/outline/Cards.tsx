import { memo } from "react";
import type { Goal, Item } from "../../shared/project";
import { addItem } from "../binder";
import { attempt, counted, figure, Notice, TextArea } from "../controls";
import { GoalMark, isMet, useReading } from "../goals";
import { type Entry, headingOf, titleOf, useWorkspace, useProject } from "../project";
import { StatusSelect } from "../scene";
import { GeneratedSynopsis } from "../summaries";

function CardGoal({ goal }: { goal: Goal }) {
  const met = useReading(({ states }) => isMet(goal, states[goal.id]));
  return (
    <li className="card-goal">
      <GoalMark met={met} /> {goal.text}
    </li>
  );
}

const Card = memo(
  function Card({ item, title, inBook }: { item: Item; title: string; inBook: boolean }) {
    const workspace = useWorkspace();
    const { id, words, target } = item;
    return (
      <li className="card stack" aria-label={title}>
        <h3>
          <button className="card-title" onClick={() => workspace.open(id)}>
            {title}
          </button>
        </h3>
        <TextArea
          label="Synopsis"
          className="card-synopsis quotation"
          placeholder="What happens here?"
          value={item.synopsis}
          onChange={({ target }) => workspace.project.edit(id, { synopsis: target.value })}
        />
        <GeneratedSynopsis id={id} />
        <ul className="stack tight grow">
          {item.goals.map((goal) => (
            <CardGoal key={goal.id} goal={goal} />
          ))}
        </ul>
        <div className="row spread caption card-foot">
          <StatusSelect item={item} className="card-status" />
          <span>
            {!inBook && "Left out · "}
            {target ? `${figure(words)} of ${counted(target, "word")}` : counted(words, "word")}
          </span>
        </div>
      </li>
    );
  },
  // Every save brings a new copy of every item.
  (before, after) => JSON.stringify(before) === JSON.stringify(after),
);

/** Runs of scenes that share a chapter, in the book's order. */
function groupsOf(entries: Entry[]): Entry[][] {
  const groups: Entry[][] = [];
  for (const entry of entries.filter(({ item, root }) => root === "manuscript" && item.kind === "scene")) {
    if (groups.at(-1)?.[0]?.parent === entry.parent) groups.at(-1)!.push(entry);
    else groups.push([entry]);
  }
  return groups;
}

/** A chapter's cards. Chapters of one scene stand side by side, and need no synopsis besides their scene's. */
function Group({ entries }: { entries: Entry[] }) {
  const { project } = useWorkspace();
  const { parent } = entries[0]!;
  const isSingle = entries.length === 1;
  return (
    <section className={isSingle ? "outline-group is-single" : "outline-group"}>
      <div className="row">
        <h2 className="heading truncate">{parent ? headingOf(parent) : "Manuscript"}</h2>
        {parent && !isSingle && <span className="caption">{counted(parent.item.words, "word")}</span>}
      </div>
      {parent && (!isSingle || parent.item.synopsis) && (
        <TextArea
          label={`Synopsis of ${headingOf(parent)}`}
          className="group-synopsis quotation"
          placeholder={`What happens in this ${parent.item.kind}?`}
          value={parent.item.synopsis}
          onChange={({ target }) => project.edit(parent.item.id, { synopsis: target.value })}
        />
      )}
      {parent && <GeneratedSynopsis id={parent.item.id} />}
      <ul className="cards">
        {entries.map((entry) => (
          <Card key={entry.item.id} item={entry.item} title={titleOf(entry)} inBook={entry.inBook} />
        ))}
      </ul>
    </section>
  );
}

/** A card for each scene, with its synopsis, goals and words. */
export function Cards() {
  const workspace = useWorkspace();
  const groups = groupsOf([...useProject((state) => state.outline).values()]);
  return (
    <>
      {groups.length === 0 && (
        <Notice action={{ label: "Add a scene", run: () => attempt(() => addItem(workspace, "scene")) }}>
          Each scene gets a card here.
        </Notice>
      )}
      <div className="outline-groups">
        {groups.map((entries) => (
          <Group key={entries[0]!.item.id} entries={entries} />
        ))}
      </div>
    </>
  );
}
