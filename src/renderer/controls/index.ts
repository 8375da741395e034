import "./controls.css";
import "./overlays.css";

export { Button, IconButton } from "./Button";
export { Dialog } from "./Dialog";
export { Checkbox, Field, Segmented, Select, TextArea } from "./fields";
export { describeKeys, isMac, Keys } from "./Keys";
export { LiveText } from "./LiveText";
export { Menu, type MenuEntry, MenuAt } from "./Menu";
export { Meter, Notice } from "./Notice";
export { announce, attempt, dismiss, Overlays, showDialog } from "./Overlays";
export { Answers, askForText, askToConfirm } from "./questions";
export { stop, useRoving } from "./roving";
export { TargetField } from "./TargetField";
export { useSize } from "./size";
export { capitalised, counted, figure, folded, timeAgo } from "./wording";
