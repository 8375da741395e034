import type { ReactNode } from "react";
import type { Idea } from "../../shared/story";
import { PathLine } from "./PathLine";

/** An offered goal with its reason, and what can be done with it. */
export function IdeaRow({ idea: { text, path }, children }: { idea: Idea; children: ReactNode }) {
  return (
    <li className="row idea">
      <div className="grow">
        <p className="goal-text">{text}</p>
        {path && (
          <p className="caption">
            <PathLine path={path} />
          </p>
        )}
      </div>
      {children}
    </li>
  );
}
