import { createStore, useStore } from "zustand";
import { counted, Notice, Select } from "../controls";
import { perWorkspace, useWorkspace } from "../project";
import { NothingRead, useBookAnswer } from "../reader";
import { Comparison } from "./Comparison";
import { Lines } from "./Lines";

/** No member's id is empty or has a space at its start. */
const NOBODY = "";
const EVERYONE = " everyone";

/** It outlasts the view, so that the writer can go to a line and come back. */
const choiceOf = perWorkspace(() => createStore(() => ({ id: NOBODY, otherId: NOBODY })));

/** All that one character says, or their voice beside another's. */
export function Voices() {
  const choice = choiceOf(useWorkspace());
  const chosen = useStore(choice);
  const { value, problem, loading } = useBookAnswer("book.speakers", {});
  if (!value) return <NothingRead problem={problem} loading={loading} />;

  const { speakers, unplaced } = value;
  const speaker = speakers.find(({ id }) => id === chosen.id) ?? speakers[0];
  if (!speaker) return <Notice>Each character’s lines appear here, once someone speaks.</Notice>;
  const others = speakers.filter((one) => one !== speaker);
  const rivals = others.length > 0 ? [{ id: EVERYONE, name: "Everyone else" }, ...others] : [];
  const other = rivals.find(({ id }) => id === chosen.otherId);
  return (
    <div className="stack outline-sheet voices">
      <div className="columns">
        <Select
          label="Character"
          value={speaker.id}
          options={speakers.map(({ id, name, lines }) => ({ value: id, label: `${name} (${counted(lines, "line")})` }))}
          onChange={(id) => choice.setState({ id })}
        />
        <Select
          label="Compare with"
          value={other?.id ?? NOBODY}
          options={[{ value: NOBODY, label: "Nobody" }, ...rivals.map(({ id, name }) => ({ value: id, label: name }))]}
          onChange={(otherId) => choice.setState({ otherId })}
        />
      </div>
      <p className="caption">
        The reader works out who speaks, and can be wrong.
        {unplaced > 0 && ` It found no speaker for ${counted(unplaced, "line")}.`}
      </p>
      {other ? (
        <Comparison
          key={`${speaker.id} ${other.id}`}
          id={speaker.id}
          otherId={other.id === EVERYONE ? null : other.id}
          names={[speaker.name, other.name]}
        />
      ) : (
        <Lines key={speaker.id} speaker={speaker} />
      )}
    </div>
  );
}
