/** One fact on a page: the writer's own, or one that the book tells. */
import { CircleMinus, Trash2, TriangleAlert, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { type BibleEntry, type BibleFact, isSameStrike } from "../../shared/bible";
import type { Finding } from "../../shared/continuity";
import type { Evidence } from "../../shared/story";
import { showFinding } from "../continuity";
import { attempt, IconButton } from "../controls";
import { removeFact, strikeFact } from "../corrections";
import { useWorkspace } from "../project";
import { Citation, type Member, quoted } from "../reader";
import { restoreFact } from "./own";

function Claim({ text, finding }: { text: string; finding?: Finding }) {
  const workspace = useWorkspace();
  if (!finding) return <b>{text}</b>;
  return (
    <button className="conflict" title={finding.message} onClick={() => attempt(() => showFinding(workspace, finding))}>
      <b>{text}</b> <TriangleAlert role="img" aria-hidden={false} aria-label="has a contradiction" />
    </button>
  );
}

export function OwnRow(props: { member: Member; fact: BibleEntry["facts"][number]; finding?: Finding }) {
  const workspace = useWorkspace();
  const { id, text } = props.fact;
  return (
    <li className="fact-row">
      <Claim text={text} finding={props.finding} />
      <span className="caption">Added by you</span>
      <span />
      <IconButton icon={Trash2} label={`Remove “${text}”`} onClick={() => removeFact(workspace, props.member, id)} />
    </li>
  );
}

interface ToldRowProps {
  member: Member;
  fact: Pick<BibleFact, "key" | "text" | "strikes">;
  evidence: Evidence;
  /** As much of the evidence as is quoted. */
  excerpt?: string;
  caveat: string;
  finding?: Finding;
  /** Further buttons, which follow the fact. */
  children?: ReactNode;
}

export function ToldRow({ member, fact, evidence, excerpt = evidence.text, caveat, finding, children }: ToldRowProps) {
  const workspace = useWorkspace();
  const { strikes = [], struck = [] } = member.entry ?? {};
  // The entry is ahead of the page, which comes from the reader.
  const isStruck =
    struck.includes(fact.key) || fact.strikes.some((own) => strikes.some((one) => isSameStrike(own, one)));
  const toggle = () => (isStruck ? restoreFact(workspace, member, fact) : strikeFact(workspace, member, fact.strikes));
  return (
    <li className={isStruck ? "fact-row struck" : "fact-row"}>
      <div>
        <Claim text={fact.text} finding={finding} /> <span className="caption">{isStruck ? "struck" : caveat}</span>
        {!isStruck && children}
      </div>
      <span className="quotation">{quoted(excerpt)}</span>
      <Citation evidence={evidence} />
      <IconButton
        icon={isStruck ? Undo2 : CircleMinus}
        label={`${isStruck ? "Restore" : "Strike"} “${fact.text}”`}
        onClick={() => attempt(toggle)}
      />
    </li>
  );
}
