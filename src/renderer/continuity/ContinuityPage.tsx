import { TriangleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Finding, SetAside, Thread } from "../../shared/continuity";
import { Button, figure, Menu, TextArea } from "../controls";
import { useWorkspace } from "../project";
import { Citation, quoted } from "../reader";
import { Checked } from "./Checked";
import { explain, REASONS, type Remark, restore, setAside, useFindings } from "./findings";
import { Sentences } from "./Sentences";
import { Watched } from "./Watched";

const THREADS_SHOWN = 20;

const THREAD_REASONS: Record<SetAside["reason"], string> = {
  changed: "It is resolved",
  deliberate: "It is left open on purpose",
  misread: "The reader misread it",
};

const isThread = (remark: Remark): remark is Thread => "evidence" in remark;
const reasonFor = (remark: Remark, reason: SetAside["reason"]) =>
  isThread(remark) ? THREAD_REASONS[reason] : REASONS[reason].label;

function SetAsideMenu({ remark }: { remark: Remark }) {
  const workspace = useWorkspace();
  const entries = (Object.keys(REASONS) as SetAside["reason"][]).map((reason) => ({
    label: reasonFor(remark, reason),
    run: () => setAside(workspace, remark, reason),
  }));
  return (
    <Menu label="Set aside" entries={entries}>
      <Button kind="quiet">Set aside…</Button>
    </Menu>
  );
}

function OpenFinding({ finding }: { finding: Finding }) {
  return (
    <li className={finding.isSure ? "stack remark" : "stack remark doubt"}>
      <div className="row">
        {finding.isSure && <TriangleAlert aria-hidden className="conflict" />}
        <p className={finding.isSure ? "passage grow" : "grow"}>{finding.message}</p>
        <SetAsideMenu remark={finding} />
      </div>
      <Sentences finding={finding} />
    </li>
  );
}

function Quiet({ remark }: { remark: Remark }) {
  const workspace = useWorkspace();
  const evidence = isThread(remark) ? remark.evidence : remark.later;
  const { setAside: record } = remark;
  return (
    <li className="stack tight remark ruled">
      <div className="row">
        <b className="grow">{remark.message}</b>
        {record ? (
          <Button kind="quiet" onClick={() => restore(workspace, remark)}>
            Restore
          </Button>
        ) : (
          <SetAsideMenu remark={remark} />
        )}
      </div>
      <div className="row quote-row">
        <p className="quotation grow">{quoted(evidence.text)}</p>
        <Citation evidence={evidence} />
      </div>
      {record && (
        <div className="row caption">
          <b className="soft">{reasonFor(remark, record.reason)}</b>
          <TextArea
            label="Why"
            className="grow why"
            placeholder="Add a word on why"
            value={record.note}
            onChange={({ target }) => explain(workspace, remark, target.value)}
          />
        </div>
      )}
    </li>
  );
}

/** Every contradiction, and apart from them the loose threads and what has been set aside. */
export function ContinuityPage({ clues }: { clues: { count: number; rows: ReactNode } }) {
  const { open, doubts, threads, aside } = useFindings();
  const [limit, setLimit] = useState(THREADS_SHOWN);
  const keyOf = (remark: Remark) => ("id" in remark ? remark.id : `${remark.about.id} ${remark.key}`);
  return (
    <article className="sheet">
      <h1 className="sheet-title">Continuity</h1>
      <Checked isClean={open.length === 0} />
      {open.length > 0 && (
        <section aria-label="Contradictions">
          <h2 className="heading">Possible contradictions</h2>
          <ul>
            {open.map((finding) => (
              <OpenFinding key={finding.id} finding={finding} />
            ))}
          </ul>
        </section>
      )}
      {doubts.length > 0 && (
        <section aria-label="Worth a look">
          <div className="row spread">
            <h2 className="heading">Worth a look</h2>
            <p className="caption">The reader is not sure of these.</p>
          </div>
          <ul>
            {doubts.map((finding) => (
              <OpenFinding key={finding.id} finding={finding} />
            ))}
          </ul>
        </section>
      )}
      <section aria-label="Loose threads">
        <div className="row spread">
          <h2 className="heading">Loose threads</h2>
          <p className="caption">
            {threads.length + clues.count > 0 ? "Opened, and not yet closed. None is an error." : "None found"}
          </p>
        </div>
        <ul>
          {clues.rows}
          {threads.slice(0, limit).map((thread) => (
            <Quiet key={keyOf(thread)} remark={thread} />
          ))}
        </ul>
        {threads.length > limit && (
          <Button onClick={() => setLimit(Infinity)}>Show all {figure(threads.length)}</Button>
        )}
      </section>
      {aside.length > 0 && (
        <section aria-label="Set aside">
          <h2 className="heading">Set aside</h2>
          <ul>
            {aside.map((remark) => (
              <Quiet key={keyOf(remark)} remark={remark} />
            ))}
          </ul>
        </section>
      )}
      <Watched />
    </article>
  );
}
