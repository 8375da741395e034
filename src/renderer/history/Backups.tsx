import { ask, useAnswer } from "../bridge";
import { Button, counted, Notice } from "../controls";
import { Outcome } from "./Outcome";
import { SecondPlace } from "./SecondPlace";
import { useAction } from "./use-action";
import { whenOf } from "./wording";

interface BackupsProps {
  folder: string;
  /** Only an open project can be backed up. */
  isOpen?: boolean;
  /** Given the folder of the new project. */
  onRestored: (folder: string) => void;
}

export function Backups({ folder, isOpen, onRestored }: BackupsProps) {
  const { value, problem, reload } = useAnswer("backups.list", { folder });
  const action = useAction();

  const backUp = () =>
    action.run(async () => {
      await ask("backups.take", { folder });
      reload();
      return "The newest backup is up to date.";
    });
  const restore = (backup: string) =>
    action.run(async () => onRestored((await ask("backups.restore", { folder, backup })).folder));

  return (
    <>
      <div className="row">
        <div className="grow">
          <p>A backup is a zip file outside the project. It is restored as a new project, so nothing is replaced.</p>
          <p className="backups-location caption">{value?.location}</p>
        </div>
        {isOpen && <Button onClick={backUp}>Back up now</Button>}
      </div>
      {isOpen && <SecondPlace folder={folder} action={action} onChange={reload} />}
      {problem && <Notice failure>{problem}</Notice>}
      <Outcome action={action} />
      {value?.backups.length === 0 && <Notice>There are no backups of this project yet.</Notice>}
      <ul className="backups" aria-label="Backups">
        {value?.backups.map((backup) => (
          <li key={backup.id} className="row">
            <span className="grow">{whenOf(backup)}</span>
            <span className="caption">{counted(backup.words, "word")}</span>
            <Button aria-label={`Restore the backup of ${whenOf(backup)}`} onClick={() => restore(backup.id)}>
              Restore
            </Button>
          </li>
        ))}
      </ul>
    </>
  );
}
