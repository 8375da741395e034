import { ChevronDown, CircleMinus, Plus, Trash2, TriangleAlert, Undo2 } from "lucide-react";
import { useState } from "react";
import { type BibleFact, isSameStrike } from "../../shared/bible";
import type { Finding } from "../../shared/continuity";
import { passagesOf, showFinding, useFindings } from "../continuity";
import { attempt, Button, figure, IconButton, Menu } from "../controls";
import { addFact, removeFact, restoreFact, strikeFact } from "../corrections";
import { useWorkspace } from "../project";
import { Citation, type Member, quoted, Timeline, useFollowing } from "../reader";
import { caveatOf } from "./wording";

const SHOWN = { first: 10, more: 100 };

function Claim({ text, finding }: { text: string; finding?: Finding }) {
  const workspace = useWorkspace();
  if (!finding) return <b>{text}</b>;
  return (
    <button className="conflict" title={finding.message} onClick={() => attempt(() => showFinding(workspace, finding))}>
      <b>{text}</b> <TriangleAlert role="img" aria-hidden={false} aria-label="has a contradiction" />
    </button>
  );
}

function AddFact({ member }: { member: Member }) {
  const workspace = useWorkspace();
  const [text, setText] = useState("");
  return (
    <form
      className="row add-fact"
      onSubmit={(event) => {
        event.preventDefault();
        if (text.trim()) attempt(() => (addFact(workspace, member, text.trim()), setText("")));
      }}
    >
      <Plus aria-hidden className="faint" />
      <input
        className="grow"
        aria-label="Add a fact"
        placeholder={`Add a fact${member.kind === "character" ? ", such as “Has green eyes”" : ""}. The text is checked against it.`}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
    </form>
  );
}

interface FactsProps {
  member: Member;
  gathered: BibleFact[];
  /** How many sentences the reader has read, or null for all. */
  read: number | null;
  onRead: (read: number | null) => void;
}

export function Facts({ member, gathered, read, onRead }: FactsProps) {
  const workspace = useWorkspace();
  const scenes = useFollowing(({ bible }) => bible?.scenes) ?? [];
  const [limit, setLimit] = useState(SHOWN.first);
  const findings = useFindings().open.filter(({ about }) => about?.id === member.id);
  const against = (key: string) => findings.find((one) => passagesOf(one).some(({ fact }) => fact === key));
  const { facts: own = [], strikes = [], struck = [] } = member.entry ?? {};
  const told = gathered.filter(({ evidence }) => evidence);
  const shown = told.filter(({ key }, at) => at < limit || against(key));
  const when = read === null ? "by the end of the story" : "at this point";
  const count = shown.length < told.length ? `${figure(shown.length)} of ${figure(told.length)}` : figure(told.length);
  const times = [
    { label: "By the end of the story", checked: read === null, run: () => onRead(null) },
    {
      label: "At any point",
      checked: read !== null,
      run: () => onRead(scenes.find((one) => one.sentences)?.sentences ?? 1),
    },
  ];

  return (
    <section aria-label="What a reader knows">
      <div className="row spread">
        <h2 className="heading">What a reader knows</h2>
        <Menu label="When" entries={times}>
          <button className="row caption">
            {`${count}, ${when}`} <ChevronDown aria-hidden />
          </button>
        </Menu>
      </div>
      {read !== null && <Timeline scenes={scenes} read={read} onChange={onRead} />}
      <ul className="facts">
        {own.map(({ id, text }) => (
          <li key={id} className="fact-row">
            <Claim
              text={text}
              finding={findings.find(({ earlier }) => "entryId" in earlier && earlier.text === text)}
            />
            <span className="caption">Added by you</span>
            <span />
            <IconButton icon={Trash2} label={`Remove “${text}”`} onClick={() => removeFact(workspace, member, id)} />
          </li>
        ))}
        {shown.map((fact) => {
          // The entry is ahead of the page, which comes from the reader.
          const isStruck =
            struck.includes(fact.key) || fact.strikes.some((own) => strikes.some((one) => isSameStrike(own, one)));
          return (
            <li key={`${fact.from} ${fact.key}`} className={isStruck ? "fact-row struck" : "fact-row"}>
              <div>
                <Claim text={fact.text} finding={against(fact.key)} />{" "}
                <span className="caption">{isStruck ? "struck" : caveatOf(fact, read ?? Infinity)}</span>
              </div>
              <span className="quotation">{quoted(fact.evidence!.text)}</span>
              <Citation evidence={fact.evidence!} />
              <IconButton
                icon={isStruck ? Undo2 : CircleMinus}
                label={`${isStruck ? "Restore" : "Strike"} “${fact.text}”`}
                onClick={() =>
                  attempt(() =>
                    isStruck ? restoreFact(workspace, member, fact) : strikeFact(workspace, member, fact.strikes),
                  )
                }
              />
            </li>
          );
        })}
      </ul>
      <div className="row facts-foot">
        <AddFact member={member} />
        {shown.length < told.length && (
          <Button kind="quiet" onClick={() => setLimit(limit + SHOWN.more)}>
            Show more
          </Button>
        )}
      </div>
    </section>
  );
}
