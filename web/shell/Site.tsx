import { Languages } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { siteName } from "./brand.tsx";
import { Icon } from "./Icon.tsx";
import { chooseLanguage, language } from "./language.ts";
import { patiently } from "./problems.ts";
import { texts } from "./texts.ts";

export function Logo(): JSX.Element {
  return (
    <a class="logo" href="/" aria-label={texts().home(siteName)}>
      <img src="/icon.svg" alt="" width="30" height="30" />
      <span>{siteName}</span>
    </a>
  );
}

export function LanguageSwitch(): JSX.Element {
  const other = language.value === "en" ? "pt" : "en";
  return (
    <button
      type="button"
      class="button quiet language"
      lang={other}
      onClick={() => patiently(() => chooseLanguage(other))}
    >
      <Icon of={Languages} />
      <span>{other === "pt" ? "Português" : "English"}</span>
    </button>
  );
}

interface Props {
  title: string;
  children: ComponentChildren;
  class?: string;
}

/** The frame of every page that is not a match: the tab's title, the bar and the `main` element. */
export function Site({ title, children, class: extra = "" }: Props): JSX.Element {
  useEffect(() => {
    document.title = `${title} · ${siteName}`;
  }, [title]);
  return (
    <>
      <header class="bar">
        <Logo />
        <LanguageSwitch />
      </header>
      <main class={`site ${extra}`}>{children}</main>
    </>
  );
}
