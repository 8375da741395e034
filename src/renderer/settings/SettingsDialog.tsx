import { TYPE_SIZES } from "../../shared/settings";
import { Dialog, Field, Select } from "../controls";
import { changeSettings, useSettings } from "./store";

export function SettingsDialog({ onClose }: { onClose: () => void }) {
  const { theme, typeSize } = useSettings();
  return (
    <Dialog title="Appearance" onClose={onClose} onSubmit={onClose}>
      <Select
        label="Theme"
        value={theme}
        onChange={(theme) => changeSettings({ theme })}
        options={[
          { value: "system", label: "Same as the system" },
          { value: "light", label: "Light" },
          { value: "dark", label: "Dark" },
        ]}
      />
      <Field
        label="Type size"
        hint={`${typeSize} pixels`}
        type="range"
        className="slider"
        min={TYPE_SIZES.least}
        max={TYPE_SIZES.most}
        value={typeSize}
        onChange={({ target }) => changeSettings({ typeSize: target.valueAsNumber })}
      />
    </Dialog>
  );
}
