import { Check } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { messageOf } from "../../shared/problem";
import { MOST_QUESTIONS } from "../../shared/review";
import { useAnswer } from "../bridge";
import { Button, Dialog, dismiss, Notice } from "../controls";
import { undoCorrection } from "../corrections";
import { useWorkspace } from "../project";
import { progressOf, Stopped, useFollowing } from "../reader";
import { answerNarrator, answerSame } from "./answers";
import { Narrator, Same } from "./Questions";

export function ReviewDialog({ onClose }: { onClose: () => void }) {
  const workspace = useWorkspace();
  const edition = useFollowing((state) => state.edition);
  const isReading = useFollowing(({ phase }) => phase === "reading");
  const progress = useFollowing(progressOf);
  const stopped = useFollowing((state) => state.problem);
  const asked = useAnswer("book.review", isReading || stopped ? null : { folder: workspace.project.folder }, edition);
  const [answers, setAnswers] = useState<string[]>([]);
  const [problem, setProblem] = useState<string>();
  const intro = useRef<HTMLParagraphElement>(null);
  // The dialog may open by itself, and an answered question goes, so the focus rests where a key answers nothing.
  useEffect(() => intro.current?.focus(), [answers]);

  function answer(act: () => string) {
    try {
      setAnswers([...answers, act()]);
      setProblem(undefined);
      dismiss();
    } catch (error) {
      setProblem(messageOf(error));
    }
  }
  async function undo() {
    await undoCorrection(workspace);
    dismiss();
    setAnswers(answers.slice(0, -1));
  }

  // One answer can settle or change the others, so they wait until the reader has taken it in.
  const isBusy = isReading || asked.loading;
  const questions = asked.value?.slice(0, Math.max(0, MOST_QUESTIONS - answers.length));
  const failure = problem ?? asked.problem;
  return (
    <Dialog
      title="Review the cast"
      size="medium"
      onClose={onClose}
      actions={
        <Button kind="primary" onClick={onClose}>
          Done
        </Button>
      }
    >
      <p ref={intro} tabIndex={-1} className="soft review-intro">
        These answers would change the bible most. Leave any that you like: none changes your text.
      </p>
      {answers.length > 0 && (
        <ul className="stack tight" aria-label="Answers" aria-live="polite">
          {answers.map((text, place) => (
            <li key={place} className="row review-answer">
              <Check aria-hidden /> {text}
              {place === answers.length - 1 && (
                <Button kind="link" disabled={isBusy} onClick={() => void undo()}>
                  Undo
                </Button>
              )}
            </li>
          ))}
        </ul>
      )}
      {stopped && <Stopped problem={stopped} />}
      {failure && <Notice failure>{failure}</Notice>}
      {!questions && !stopped && !failure && <Notice>{(isReading && progress) || "Reading…"}</Notice>}
      {questions?.length === 0 && !isBusy && (
        <Notice>{answers.length > 0 ? "That is all for now." : "The reader has no questions about this cast."}</Notice>
      )}
      <fieldset className="stack" disabled={isBusy} aria-busy={isBusy}>
        {questions?.map((question) =>
          question.kind === "same" ? (
            <Same
              key={question.key}
              question={question}
              onAnswer={(isSame) => answer(() => answerSame(workspace, question, isSame))}
            />
          ) : (
            <Narrator
              key={question.key}
              question={question}
              onAnswer={(name) => answer(() => answerNarrator(workspace, question, name))}
            />
          ),
        )}
      </fieldset>
    </Dialog>
  );
}
