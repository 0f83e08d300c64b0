import { translated } from "../shell/language.ts";

export const texts = translated({
  title: "Edit the match",
  lead: "Every link and printed code keeps working.",
  back: "Back to the match",
  discard: "Leave without saving",
  save: "Save the changes",
  saving: "Saving…",
});
