import { ChevronDown } from "lucide-react";
import { useState } from "react";
import type { BibleFact } from "../../shared/bible";
import type { Finding } from "../../shared/continuity";
import { ownSentence, type SheetLine } from "../../shared/sheet";
import { Bearing, passagesOf, useFindings } from "../continuity";
import { Button, figure, Menu } from "../controls";
import { type Member, Timeline, useFollowing } from "../reader";
import { AddFact } from "./AddFact";
import { everythingElse, fieldsOf } from "./fields";
import { OwnRow, ToldRow } from "./rows";
import type { MadeSheet } from "./use-sheet";
import { caveatOf, excerptOf } from "./wording";

const SHOWN = { first: 20, more: 100 };

const isAgainst = (finding: Finding, { evidence, focus }: SheetLine) =>
  passagesOf(finding).some(
    (one) => one.sceneId === evidence.sceneId && one.focus.start < focus.end && focus.start < one.focus.end,
  );

interface FactsProps {
  member: Member;
  made: MadeSheet;
  gathered: BibleFact[];
  /** How many sentences the reader has read, or null for all. */
  read: number | null;
  onRead: (read: number | null) => void;
}

/** Folded away, but for any that a finding is about. */
function EverythingElse({ member, made, gathered, read, findings }: FactsProps & { findings: Finding[] }) {
  const [limit, setLimit] = useState(SHOWN.first);
  const against = ({ key }: BibleFact) => findings.find((one) => passagesOf(one).some(({ fact }) => fact === key));
  const facts = everythingElse(gathered, made.sheet);
  const folded = facts.filter((fact) => !against(fact));
  const rowFor = (fact: BibleFact) => (
    <ToldRow
      key={`${fact.from} ${fact.key}`}
      {...{ member, fact }}
      evidence={fact.evidence!}
      caveat={caveatOf(fact, read ?? Infinity)}
      finding={against(fact)}
    />
  );
  return (
    <>
      <ul>{facts.filter(against).map(rowFor)}</ul>
      {folded.length > 0 && (
        <details className="everything-else">
          <summary>
            Everything else <span className="caption">{figure(folded.length)}, unchecked</span>
          </summary>
          <ul>{folded.slice(0, limit).map(rowFor)}</ul>
          {folded.length > limit && (
            <Button kind="quiet" onClick={() => setLimit(limit + SHOWN.more)}>
              Show more
            </Button>
          )}
        </details>
      )}
    </>
  );
}

function stateOf({ sheet, isWhole, problem }: MadeSheet): string | undefined {
  if (sheet && !sheet.isJudged && sheet.lines.length > 0)
    return "These lines are guesses. Download the judge, under Models, to have each checked.";
  if (!isWhole) return "Checking each line against its sentence…";
  return problem || sheet?.lines.length ? undefined : "The book has told nothing lasting yet.";
}

/** The sheet, field by field, with the writer's own lines first in each. */
export function Facts(props: FactsProps) {
  const { member, made, read, onRead } = props;
  const { sheet } = made;
  const scenes = useFollowing(({ bible }) => bible?.scenes) ?? [];
  const findings = useFindings().open.filter(({ about }) => about?.id === member.id);
  const state = stateOf(made);
  const times = [
    { label: "By the end of the story", checked: read === null, run: () => onRead(null) },
    {
      label: "At any point",
      checked: read !== null,
      run: () => onRead(scenes.find((one) => one.sentences)?.sentences ?? 1),
    },
  ];

  return (
    <section aria-label="What a reader knows" aria-busy={!made.isWhole}>
      <div className="row spread">
        <h2 className="heading">What a reader knows</h2>
        <Menu label="When" entries={times}>
          <button className="row caption">
            {read === null ? "By the end of the story" : "At this point"} <ChevronDown aria-hidden />
          </button>
        </Menu>
      </div>
      {read !== null && <Timeline scenes={scenes} read={read} onChange={onRead} />}
      {fieldsOf(member, sheet, sheet && [...sheet.lines, ...sheet.struck]).map(({ label, own, lines }) => (
        <div key={label} className="sheet-field">
          <h3 className="label">{label}</h3>
          <ul aria-label={label}>
            {own.map((fact) => (
              <OwnRow
                key={fact.id}
                {...{ member, fact }}
                finding={findings.find(
                  ({ earlier }) => "entryId" in earlier && earlier.text === ownSentence(member.name, fact),
                )}
              />
            ))}
            {lines.map((line) => (
              <ToldRow
                key={`${line.evidence.sceneId} ${line.focus.start} ${line.text}`}
                member={member}
                fact={{ ...line, key: line.claim }}
                evidence={line.evidence}
                excerpt={excerptOf(line)}
                caveat={caveatOf(line)}
                finding={findings.find((finding) => isAgainst(finding, line))}
              >
                <Bearing {...{ member, line }} />
              </ToldRow>
            ))}
          </ul>
        </div>
      ))}
      {state && <p className="caption sheet-state">{state}</p>}
      <AddFact member={member} />
      <EverythingElse {...props} findings={findings} />
    </section>
  );
}
