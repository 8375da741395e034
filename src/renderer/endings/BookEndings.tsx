import { useEffect } from "react";
import { type LooseEnd, ownThreadsIn, type Resolution } from "../../shared/resolutions";
import { announce, attempt, Button, Notice } from "../controls";
import { EngineFailure } from "../models";
import { useProject, useWorkspace } from "../project";
import { ResolutionCard } from "./ResolutionCard";
import { lastSceneOf, resolverOf, useResolutions } from "./resolver";
import { ScopeSwitch } from "./scope";
import { Wishes } from "./Wishes";

const SOURCES: Record<LooseEnd["kind"], string> = {
  thread: "Your thread",
  secret: "Your secret",
  clue: "Your clue",
  goal: "Your goal",
  loose: "Found by the check",
  question: "A reader may ask",
};

const STAGES = { reading: "Reading the book for its loose ends…", writing: "Working out how it could end…" };

const cards = (list: Resolution[]) => list.map((one) => <ResolutionCard key={one.text} resolution={one} />);

function LooseEnds() {
  const resolver = resolverOf(useWorkspace());
  const { looseEnds, resolutions, mood, soThat, stage } = useResolutions();
  const project = useProject((state) => state.project);
  const shown = looseEnds.length > 0 ? looseEnds : ownThreadsIn(project);
  return (
    <aside className="panel wide fixed" aria-label="Loose ends" data-pane>
      <div className="row panel-heading">
        <h2 className="heading">Loose ends</h2>
      </div>
      <div className="panel-body stack" tabIndex={0}>
        {shown.length === 0 && (
          <Notice>Your threads, clues and unmet goals are gathered here, with any that are found.</Notice>
        )}
        <ul className="stack">
          {shown.map(({ kind, name }, place) => (
            <li key={place} className={`loose-end ${kind}`}>
              <span className="label">{SOURCES[kind]}</span>
              <p className="quotation">{name}</p>
            </li>
          ))}
        </ul>
      </div>
      <Wishes
        {...{ mood, soThat }}
        isWriting={stage !== undefined}
        label={resolutions.length > 0 ? "Propose others" : "Propose three"}
        onMood={(mood) => resolver.store.setState({ mood })}
        onType={(soThat) => resolver.store.setState({ soThat })}
        onPropose={() => void resolver.propose()}
        onStop={() => resolver.stop()}
      />
    </aside>
  );
}

export function BookEndings() {
  const workspace = useWorkspace();
  const resolver = resolverOf(workspace);
  const revision = useProject((state) => state.revision);
  const { resolutions, earlier, stage, error } = useResolutions();
  useEffect(() => void attempt(() => resolver.open()), [resolver, revision]);
  const isEmpty = lastSceneOf(workspace) === undefined;
  const isIdle = !stage && error === undefined && resolutions.length === 0;
  const discard = () =>
    announce("The earlier endings are discarded.", { action: { label: "Undo", run: resolver.discardEarlier() } });

  return (
    <>
      <main className="leans" data-pane>
        <header className="leans-heading">
          <div className="row spread">
            <h1>How the book could come out</h1>
            <ScopeSwitch />
          </div>
        </header>
        <div className="stack resolutions">
          <ul aria-label="Resolutions" aria-busy={stage !== undefined}>
            {cards(resolutions)}
          </ul>
          {isEmpty && <Notice>Write a few sentences first.</Notice>}
          {isIdle && !isEmpty && (
            <Notice action={{ label: "Work out three ways", run: () => resolver.propose() }}>
              Each pays off some of what you have left open, and you can go on writing while they come.
            </Notice>
          )}
          {stage && <Notice>{STAGES[stage]}</Notice>}
          {error !== undefined && <EngineFailure error={error} retry={() => resolver.propose()} />}
          {earlier.length > 0 && (
            <>
              <div className="row spread">
                <h2 className="label">Earlier</h2>
                {!stage && (
                  <Button kind="link" onClick={discard}>
                    Discard these
                  </Button>
                )}
              </div>
              <ul aria-label="Earlier resolutions">{cards(earlier)}</ul>
            </>
          )}
        </div>
      </main>
      {!isEmpty && <LooseEnds />}
    </>
  );
}
