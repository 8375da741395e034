import { useStore } from "zustand";
import type { ProjectSettings } from "../../shared/project";
import { Button, Checkbox, Dialog, Field, Select, showDialog, TargetField } from "../controls";
import type { OpenProject } from "../project";

function ProjectSettingsDialog({ project, onClose }: { project: OpenProject; onClose: () => void }) {
  const { title, settings } = useStore(project.store, (state) => state.project);
  const change = (settings: Partial<ProjectSettings>) => project.editProject({ settings });
  return (
    <Dialog
      title="Project settings"
      onClose={onClose}
      onSubmit={onClose}
      actions={
        <Button kind="primary" type="submit">
          Done
        </Button>
      }
    >
      <Field label="Title" value={title} onChange={({ target }) => project.editProject({ title: target.value })} />
      <Field label="Author" value={settings.author} onChange={({ target }) => change({ author: target.value })} />
      <div className="columns">
        <TargetField label="Words a day" value={settings.dayTarget} onChange={(dayTarget) => change({ dayTarget })} />
        <TargetField
          label="Words in the book"
          value={settings.bookTarget}
          onChange={(bookTarget) => change({ bookTarget })}
        />
        <Select
          label="Quotes for speech"
          value={settings.quotes}
          onChange={(quotes) => change({ quotes })}
          options={[
            { value: "double", label: "“Double”" },
            { value: "single", label: "‘Single’" },
          ]}
        />
        <Select
          label="Spelling"
          value={settings.spelling}
          onChange={(spelling) => change({ spelling })}
          options={[
            { value: "en-US", label: "American" },
            { value: "en-GB", label: "British" },
            { value: "off", label: "Not checked" },
          ]}
        />
      </div>
      <Field
        label="Genre and tone"
        hint="This steers all that Throughline writes."
        placeholder="A quiet ghost story, dry and exact"
        value={settings.note}
        onChange={({ target }) => change({ note: target.value })}
      />
      <Field
        label="Words to avoid"
        placeholder="suddenly, very, all of a sudden"
        defaultValue={settings.avoid.join(", ")}
        onChange={({ target }) =>
          change({
            avoid: target.value
              .split(/[,;]/)
              .map((word) => word.trim())
              .filter(Boolean),
          })
        }
      />
      <Checkbox
        label="Keep zip backups outside the project’s folder"
        checked={settings.backups}
        onChange={(backups) => change({ backups })}
      />
    </Dialog>
  );
}

export const showProjectSettings = (project: OpenProject) =>
  showDialog((close) => <ProjectSettingsDialog project={project} onClose={close} />);
