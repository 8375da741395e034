import { verdictOn, winnerAmong } from "../../shared/drafts";
import type { Weighed } from "../../shared/story";
import { counted, Dialog, showDialog } from "../controls";

function Candidate({ candidate, verdict, isChosen }: { candidate: Weighed; verdict: string; isChosen: boolean }) {
  const { text, beliefs, nearness } = candidate;
  return (
    <li className={isChosen ? "weighed chosen stack tight" : "weighed stack tight"}>
      <p className="passage">{text}</p>
      <p className="caption">
        <b>{verdict}</b>
        {nearness < 1 && ` ${Math.round(100 * nearness)}% of the way to the goals.`}
      </p>
      <p className="row beliefs caption">
        {beliefs.length > 0 ? "A reader would believe" : "A reader would believe nothing new."}
        {beliefs.map((belief, index) => (
          <span key={index}>{belief}</span>
        ))}
      </p>
    </li>
  );
}

/** The step of the search that a sentence came from. */
export function showWhy({ text, why = [] }: { text: string; why?: Weighed[] }): Promise<void> {
  const winner = winnerAmong(why, text);
  const listed = [...why].sort((a, b) => Number(b === winner) - Number(a === winner));
  return showDialog((close) => (
    <Dialog title="Why this?" size="medium" onClose={close}>
      <p className="soft">
        Throughline wrote {counted(why.length, "candidate")}, read each as a reader would, and weighed how near it comes
        to your goals against its faults.
      </p>
      <ol aria-label="Candidates" tabIndex={0}>
        {listed.map((one) => (
          <Candidate key={one.text} candidate={one} verdict={verdictOn(one, why, text)} isChosen={one === winner} />
        ))}
      </ol>
    </Dialog>
  ));
}
