import { useState } from "react";
import type { BiblePage } from "../../shared/bible";
import { passagesOf, useFindings } from "../continuity";
import { attempt, Checkbox, counted, figure, TextArea } from "../controls";
import { editNotes } from "../corrections";
import { useWorkspace, useProject, useWanted } from "../project";
import { Chapters, Citation, type Member, memberOf, Presence, quoted, Stopped, useBookAnswer } from "../reader";
import { Facts } from "./Facts";
import { FamilyTree } from "./FamilyTree";
import { Heading } from "./Heading";
import { Picture } from "./Picture";
import { useSheet } from "./use-sheet";
import { describeTie } from "./wording";

const MOST_TIES = 9;

function Notes({ member }: { member: Member }) {
  const workspace = useWorkspace();
  const ref = useWanted<HTMLTextAreaElement>("notes");
  return (
    <section aria-label="Your notes">
      <div className="row spread">
        <h2 className="heading">Your notes</h2>
        <div className="caption" title="A private note is not read, used in suggestions, or exported unless you ask.">
          <Checkbox
            label="Private"
            checked={member.entry?.private ?? false}
            onChange={(isPrivate) => attempt(() => editNotes(workspace, member, { private: isPrivate }))}
          />
        </div>
      </div>
      <TextArea
        ref={ref}
        label={`Notes on ${member.name}`}
        className="entry-notes passage"
        placeholder="What you know, and the page may never say"
        value={member.entry?.notes ?? ""}
        onChange={({ target }) => attempt(() => editNotes(workspace, member, { notes: target.value }))}
      />
    </section>
  );
}

function Appearances({ member, page }: { member: Member; page?: BiblePage }) {
  const workspace = useWorkspace();
  useProject((state) => state.outline);
  const sceneIds = workspace.scenesOf("manuscript").map(({ id }) => id);
  const findings = useFindings().open.filter(({ about }) => about?.id === member.id);
  const counts = Object.values(member.appearances);
  const scenes = counted(sceneIds.length, "scene");
  const where =
    counts.length === sceneIds.length && counts.length > 1 ? `all ${scenes}` : `${figure(counts.length)} of ${scenes}`;
  return (
    <section aria-label="Appearances">
      <div className="row spread">
        <h2 className="heading">Appearances</h2>
        <p className="caption">
          {counts.length > 0 ? `${counted(member.mentions, "mention")}, in ${where}` : "Not in the manuscript yet"}
        </p>
      </div>
      {counts.length > 0 && (
        <div className="stack tight">
          <Presence
            {...{ member, sceneIds }}
            most={Math.max(...counts)}
            flagged={new Set(findings.flatMap(passagesOf).map(({ sceneId }) => sceneId))}
          />
          <Chapters scenes={sceneIds.map((id) => ({ id, size: 1 }))} />
        </div>
      )}
      <ul>
        {Object.entries({ "First appears": page?.first, "Last appears": page?.last }).map(
          ([label, evidence]) =>
            evidence && (
              <li key={label} className="fact-row appearance">
                <span className="soft">{label}</span>
                <span className="quotation">{quoted(evidence.text)}</span>
                <Citation evidence={evidence} />
              </li>
            ),
        )}
      </ul>
    </section>
  );
}

function Ties({ ties, cast }: { ties: BiblePage["ties"]; cast: Member[] }) {
  const workspace = useWorkspace();
  return (
    <section aria-label="Ties">
      <h2 className="heading">Ties</h2>
      <ul className="ties">
        {ties.slice(0, MOST_TIES).map((tie) => (
          <li key={tie.id}>
            <button className="passage" onClick={() => workspace.showMember(memberOf(cast, tie.id) ?? tie)}>
              {tie.name}
            </button>
            <p className="caption">{describeTie(tie)}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The writer's notes on someone or something, above what the reader has gathered. */
export function EntryPage({ member, cast }: { member: Member; cast: Member[] }) {
  const [read, setRead] = useState<number | null>(null);
  const at = read === null ? undefined : read - 1;
  const { value, problem } = useBookAnswer("book.pages", { ids: [member.id], at });
  const [page] = value ?? [];
  const made = useSheet(member.id, at);
  const failure = problem ?? made.problem;
  return (
    <article className="sheet">
      <div className="entry-head">
        <Picture member={member} />
        <Heading member={member} />
      </div>
      <Notes member={member} />
      {failure && <Stopped problem={failure} />}
      <Facts member={member} made={made} gathered={page?.facts ?? []} read={read} onRead={setRead} />
      {made.sheet?.family && <FamilyTree family={made.sheet.family} cast={cast} />}
      <Appearances member={member} page={page} />
      {page && page.ties.length > 0 && <Ties ties={page.ties} cast={cast} />}
    </article>
  );
}
