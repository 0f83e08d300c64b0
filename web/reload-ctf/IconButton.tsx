import type { IconNode } from "lucide";
import type { JSX } from "preact";
import { Icon } from "../shell/Icon.tsx";

interface Props {
  of: IconNode;
  label: string;
  onPress(): void;
  /** It keeps the keyboard's focus, which a disabled button would drop. */
  idle?: boolean;
  look?: "primary" | "quiet";
}

export const IconButton = ({ of, label, onPress, idle = false, look }: Props): JSX.Element => (
  <button
    type="button"
    class={`button square ${look ?? ""}`}
    aria-label={label}
    title={label}
    aria-disabled={idle}
    onClick={() => idle || onPress()}
  >
    <Icon of={of} />
  </button>
);
