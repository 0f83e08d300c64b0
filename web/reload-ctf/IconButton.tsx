import type { IconNode } from "lucide";
import type { JSX } from "preact";
import { Icon } from "../shell/Icon.tsx";

interface Props {
  of: IconNode;
  label: string;
  onPress(): void;
  /** It keeps the keyboard's focus, which a disabled button would drop. */
  idle?: boolean;
  /** Pressing it again and again is the point, so quick presses all count. */
  repeats?: boolean;
  look?: "primary" | "quiet";
}

export const IconButton = ({ of, label, onPress, idle = false, repeats, look }: Props): JSX.Element => (
  <button
    type="button"
    class={`button square ${look ?? ""}`}
    aria-label={label}
    title={label}
    aria-disabled={idle}
    data-repeats={repeats}
    onClick={() => idle || onPress()}
  >
    <Icon of={of} />
  </button>
);
