import { Eraser, Waves } from "lucide";
import type { JSX } from "preact";
import { Icon } from "../../shell/Icon.tsx";
import { Art } from "../board/Art.tsx";
import { glossary } from "../texts/glossary.ts";
import { type Brush, GROUND_BRUSHES, PIECE_BRUSHES } from "./brushes.ts";
import { texts } from "./texts.ts";

function looks(brush: Brush): [picture: JSX.Element, name: string] {
  const [{ brushes }, { terrain, things }] = [texts(), glossary()];
  switch (brush) {
    case "water":
    case "clear":
      return [<Icon key={brush} of={brush === "water" ? Waves : Eraser} />, brushes[brush]];
    case "red":
    case "blue":
      return [<Art key={brush} of={`flag-${brush}`} />, brushes[brush]];
    case "crate":
      return [<Art key={brush} of={brush} />, brushes[brush]];
    case "portal":
    case "beacon":
    case "wall":
      return [<Art key={brush} of={brush} />, things[brush].name];
    default:
      return [<Art key={brush} of={brush} />, terrain[brush].name];
  }
}

export function hintFor(brush: Brush): string {
  const { hints, paintGround } = texts();
  switch (brush) {
    case "plains":
    case "jungle":
    case "mountain":
    case "village":
    case "tower":
      return `${paintGround} ${glossary().terrain[brush].about}`;
    default:
      return hints[brush];
  }
}

export function Palette({ brush, onPick }: { brush: Brush; onPick(brush: Brush): void }): JSX.Element {
  return (
    <fieldset class="rl-editor-palette" aria-label={texts().brush}>
      {[...GROUND_BRUSHES, ...PIECE_BRUSHES].map((offered) => (
        <label key={offered}>
          <input type="radio" name="brush" checked={offered === brush} onChange={() => onPick(offered)} />
          {looks(offered)}
        </label>
      ))}
    </fieldset>
  );
}
