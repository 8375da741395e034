import { useId, useState } from "react";
import type { NarratorQuestion, SameQuestion } from "../../shared/review";
import type { Evidence } from "../../shared/story";
import { Button, counted } from "../controls";
import { citationOf, useProject } from "../project";
import { listed, useCast } from "../reader";

function Passage({ evidence }: { evidence: Evidence }) {
  const title = useProject(({ outline }) => citationOf(outline.get(evidence.sceneId)));
  return (
    <blockquote className="review-passage">
      <p className="quotation">{evidence.text.replace(/\n+/g, "\n")}</p>
      <p className="caption truncate">{title}</p>
    </blockquote>
  );
}

export function Same({ question, onAnswer }: { question: SameQuestion; onAnswer: (isSame: boolean) => void }) {
  const { names, other, isJoined, reasons, evidence } = question;
  const [name, ...further] = names;
  const title = `Is ${name} ${other}?`;
  return (
    <section className="review-question stack tight" aria-label={title}>
      <div className="row">
        <h3 className="heading grow">{title}</h3>
        <Button once onClick={() => onAnswer(true)}>
          One person
        </Button>
        <Button once onClick={() => onAnswer(false)}>
          Two people
        </Button>
      </div>
      <p className="caption">
        {isJoined ? "They share a page now." : "They have two pages now."} {reasons.join(" ")}
        {further.length > 0 && ` ${name} is also called ${new Intl.ListFormat("en").format(further)}.`}
      </p>
      {evidence.map((one) => (
        <Passage key={`${one.sceneId} ${one.start}`} evidence={one} />
      ))}
    </section>
  );
}

export function Narrator({ question, onAnswer }: { question: NarratorQuestion; onAnswer: (name: string) => void }) {
  const { sceneIds, evidence, choices } = question;
  const [typed, setTyped] = useState("");
  const list = useId();
  const people = listed(useCast()).filter(({ kind }) => kind === "character");
  const title = sceneIds ? `Who narrates ${counted(sceneIds.length, "scene")}, from this one on?` : "Who narrates?";
  const answerTyped = () => typed.trim() && onAnswer(typed.trim());
  return (
    <section className="review-question stack tight" aria-label={title}>
      <h3 className="heading">{title}</h3>
      {evidence.map((one) => (
        <Passage key={one.start} evidence={one} />
      ))}
      {choices.map(({ name, isGuess, evidence }) => (
        <div key={name} className="review-choice">
          <Button once onClick={() => onAnswer(name)}>
            <span className="truncate">{name}</span>
            {isGuess && <span className="caption">(guess)</span>}
          </Button>
          <Passage evidence={evidence} />
        </div>
      ))}
      <div className="row">
        <input
          className="input grow"
          aria-label="Someone else"
          placeholder={choices.length > 0 ? "Someone else" : "A name"}
          list={list}
          maxLength={200}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          onKeyDown={({ key, nativeEvent }) => key === "Enter" && !nativeEvent.isComposing && answerTyped()}
        />
        <datalist id={list}>
          {people.map(({ id, name }) => (
            <option key={id} value={name} />
          ))}
        </datalist>
        <Button disabled={!typed.trim()} onClick={answerTyped}>
          Narrates
        </Button>
        {!sceneIds && <Button onClick={() => onAnswer("The narrator")}>Is never named</Button>}
      </div>
    </section>
  );
}
