import { TYPE_SIZES } from "../../shared/settings";
import { Field, Select } from "../controls";
import { changeSettings, useSettings } from "./store";

export function Appearance() {
  const { theme, typeSize } = useSettings();
  return (
    <div className="columns">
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
    </div>
  );
}
