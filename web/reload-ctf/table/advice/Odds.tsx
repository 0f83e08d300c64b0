import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { odds } from "../../../../rules/reload-ctf/advice.ts";
import type { FightRole } from "../../../../rules/reload-ctf/events.ts";
import { RELOAD_AT } from "../../../../rules/reload-ctf/numbers.ts";
import type { Attack } from "../../../../rules/reload-ctf/types.ts";
import { language } from "../../../shell/language.ts";
import { adviceTexts } from "../../texts/advice.ts";
import type { Part } from "../controls.ts";
import type { Turn } from "../types.ts";

/** Never rounds something possible to 0%, or something uncertain to 100%. */
function percent(share: number): string {
  const shown = share > 0 && share < 1 ? Math.min(0.999, Math.max(0.001, share)) : share;
  const text = shown.toLocaleString(language.value, { style: "percent", maximumFractionDigits: 1 });
  return share < shown ? `<${text}` : share > shown ? `>${text}` : text;
}

export function Odds({ table, turn, attack }: Part & { turn: Turn; attack: Attack }): JSX.Element {
  const t = adviceTexts();
  const chances = useMemo(() => odds(turn.view, turn.seat, attack), [turn, attack]);
  const sides: FightRole[] = attack.type === "close" ? ["target", "attacker"] : ["target"];
  return (
    <span class="rl-odds">
      {sides.map((side) => {
        const seat = side === "target" ? attack.target : turn.seat;
        const fatal = RELOAD_AT - turn.view.characters[seat].injuries;
        return (
          <span key={side} class={side}>
            <small>{t.suffers(table.nameOf(seat))}</small>
            {chances[side].injuries.slice(0, fatal + 1).map((ways, injuries) => (
              <span
                key={injuries}
                title={t.ways(ways, chances.of)}
                style={{ "--share": `${(100 * ways) / chances.of}%` }}
              >
                <small>{injuries === fatal ? "RELOAD" : injuries}</small> {percent(ways / chances.of)}{" "}
              </span>
            ))}
          </span>
        );
      })}
      <small class="rl-safe">
        {t.stakes(turn.view.fameValues.injury, turn.view.fameValues.reload)} {attack.type === "shoot" && t.shooterSafe}
      </small>
    </span>
  );
}
