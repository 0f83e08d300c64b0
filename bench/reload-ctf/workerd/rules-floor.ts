import { random } from "../../../durable/random.ts";
import { isRefusal } from "../../../rules/game.ts";
import { waitingFor } from "../../../rules/reload-ctf/clock.ts";
import { engine } from "../../../rules/reload-ctf/engine.ts";
import { anyOf, setupOf } from "../../../rules/reload-ctf/trial/match.ts";
import type { Seat, State } from "../../../rules/reload-ctf/types.ts";
import { diffText } from "../../../wire/delta.ts";
import { Match as Empty } from "../../workerd/floor.ts";

export { default, PushKeys, Save, Tournament } from "../../workerd/floor.ts";

const SETUP = setupOf({});

/** The empty move, storing what a random legal action changed. Nobody's rights are checked, and nobody is sent a view. */
export class Match extends Empty {
  private state: State | undefined;

  override webSocketMessage(_socket: WebSocket, frame: string): void {
    JSON.parse(frame);
    const moment = { now: 0, random };
    const before = this.state && !this.state.result ? this.state : engine.start(SETUP, moment).state;
    const seat = waitingFor(before)[0] as Seat;
    const step = engine.apply(SETUP, before, seat, anyOf(engine.actions(SETUP, before, seat), random), moment);
    if (isRefusal(step)) throw new Error(step.refused);
    this.state = step.state;
    this.keep(`{"events":${JSON.stringify(step.events)},"delta":${diffText(before, step.state)}}`);
  }
}
