import { ChevronRight, Pin } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import type { Link, TreeSentence } from "../../shared/endings";
import { at } from "../../shared/lists";
import { useSize } from "../controls";
import { useWorkspace } from "../project";
import { Arcs } from "./Arcs";
import { endingProposerOf, useChosen, useProposals } from "./proposer";
import { fold, mainSentences } from "./fold";
import { sentenceUnder } from "./waiting";
import { describeLink } from "./wording";

/** The least width of a column, in pixels. */
const COLUMN = 116;
const MAIN_SENTENCES = 6;

/** The sentences side by side under their arcs, with the chosen ending after them. */
export function Tree({ tree, showsAll }: { tree: TreeSentence[]; showsAll: boolean }) {
  const proposer = endingProposerOf(useWorkspace());
  const ending = useChosen();
  const pinned = useProposals(({ wishes }) => wishes.leanOn);
  const [unfolded, setUnfolded] = useState<number[]>([]);
  const scroller = useRef<HTMLDivElement>(null);
  const { x: width } = useSize(scroller);
  useEffect(() => void scroller.current?.scrollTo({ left: showsAll ? scroller.current.scrollWidth : 0 }), [showsAll]);

  const leaned = ending && sentenceUnder(tree, ending);
  const needed = [pinned, leaned].filter((sentence) => sentence !== undefined);
  // The ending takes a column too.
  const main = mainSentences(tree, needed, Math.min(MAIN_SENTENCES, Math.floor(width / COLUMN) - 1));
  const columns = fold(tree, new Set(showsAll ? tree.keys() : [...main, ...unfolded]));
  const parent = columns.findIndex(({ sentence }) => sentence === leaned);
  const links: Link[] = [
    ...columns,
    ending && parent >= 0 ? { parent, relation: ending.relation } : { parent: null, relation: "root" },
  ];
  const strong: number[] = [];
  for (let place: number | null = columns.length; place !== null; place = at(links, place).parent) strong.push(place);

  return (
    <div className="tree" ref={scroller}>
      <div className="tree-width" style={{ minWidth: links.length * COLUMN }}>
        <Arcs links={links} strong={strong} />
        <ol className="tree-columns" aria-label="Sentences">
          {columns.map(({ sentence, folded }, place) => {
            const { text, parent, relation } = at(tree, sentence);
            const isPinned = sentence === pinned;
            return (
              <li key={sentence} className={strong.includes(place) ? "strong" : undefined}>
                <button
                  className="tree-sentence"
                  aria-pressed={isPinned}
                  title={`${text}\n\n${isPinned ? "Let the endings lean on any sentence" : "Lean the endings on this"}`}
                  onClick={() => void proposer.wish({ leanOn: isPinned ? undefined : sentence })}
                >
                  <span className="row label">
                    {sentence + 1}
                    {parent === null && " · the root"}
                    {isPinned && <Pin aria-hidden />}
                  </span>
                  <span className="quotation">{text}</span>
                  {relation !== "root" && <span className="unseen">{describeLink(relation, parent!)}</span>}
                </button>
                {folded.length > 0 && (
                  <button className="row caption unfold" onClick={() => setUnfolded([...unfolded, ...folded])}>
                    <ChevronRight aria-hidden />
                    {folded.length} folded
                  </button>
                )}
              </li>
            );
          })}
          <li className={ending ? "proposed" : "awaited"}>
            <div className="tree-sentence">
              <span className="label">{ending ? "Proposed ending" : "The ending"}</span>
              <span className="quotation">{ending?.text}</span>
            </div>
          </li>
        </ol>
      </div>
    </div>
  );
}
