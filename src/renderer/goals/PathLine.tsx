import { Fragment } from "react";
import type { Path } from "../../shared/story";

export function PathLine({ path }: { path: Path }) {
  return (
    <span className="path">
      <b>{path.from}</b>
      {path.steps.map(({ relation, concept }, index) => (
        <Fragment key={index}>
          {` ${relation} → `}
          <b>{concept}</b>
        </Fragment>
      ))}
    </span>
  );
}
