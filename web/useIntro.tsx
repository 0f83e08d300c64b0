import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Listing } from "./listing.ts";
import { loadCode, sayMissingOnce } from "./shell/lazy.tsx";

type Introduce = (options: object | undefined, start: () => void) => Promise<void>;

/** Puts the game's card, if it has one, before a match against bots. Gives the way to do so, and the card to draw. */
export function useIntro({ intro }: Listing["alone"]): [Introduce, JSX.Element | null] {
  const [card, setCard] = useState<JSX.Element | null>(null);
  const close = (): void => setCard(null);
  const introduce: Introduce = async (options, start) => {
    if (!intro) return start();
    const { Intro } = await loadCode(intro, { onTrouble: sayMissingOnce() });
    const begin = (): void => {
      close();
      start();
    };
    setCard(<Intro options={options} onStart={begin} onClose={close} />);
  };
  return [introduce, card];
}
