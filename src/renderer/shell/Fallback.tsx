import { Component, type ReactNode } from "react";
import { logFailure } from "../about";
import { attempt, Notice } from "../controls";
import { goToLibrary } from "../navigation";

/** Stands in for a view that has failed to draw. Saving is no part of any view, so it carries on. */
export class Fallback extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError = () => ({ hasFailed: true });

  override componentDidCatch = logFailure;

  override render() {
    if (!this.state.hasFailed) return this.props.children;
    return (
      <main className="fallback">
        <Notice failure action={{ label: "Go to the library", run: () => attempt(goToLibrary) }}>
          This view could not be shown, but your text is safe.
        </Notice>
      </main>
    );
  }
}
