import { NOTICE_GROUPS, type ThirdPartyNotice } from "../../shared/calls/about";
import { useAnswer } from "../bridge";
import { Dialog, Notice, showDialog } from "../controls";

function Credit({ name, terms, text }: ThirdPartyNotice) {
  return (
    <details className="credit">
      <summary>
        {name} <span className="caption">{terms}</span>
      </summary>
      <p className="caption">{text || `Under ${terms}. The package carries no text of its own.`}</p>
    </details>
  );
}

function AboutDialog({ onClose }: { onClose: () => void }) {
  const { value, problem } = useAnswer("app.about", {});
  return (
    <Dialog title="About Throughline" size="medium" onClose={onClose}>
      {problem && <Notice failure>{problem}</Notice>}
      {value && (
        <>
          <div className="stack tight">
            <p>Version {value.version}, under the MIT licence. It is made with the work of others, listed below.</p>
            <p className="caption location">Failures are logged, without any of your text, in {value.log}</p>
          </div>
          {NOTICE_GROUPS.map((group) => (
            <section key={group} className="stack tight" aria-label={group}>
              <h3 className="label">{group}</h3>
              {value.notices.map((notice) => notice.group === group && <Credit key={notice.name} {...notice} />)}
            </section>
          ))}
        </>
      )}
    </Dialog>
  );
}

export const showAbout = () => showDialog((close) => <AboutDialog onClose={close} />);
