import "./plans.css";
import { MapPin, Phone } from "lucide";
import type { JSX } from "preact";
import { dialled, type Briefing as Written } from "../../../wire/briefing.ts";
import { Icon } from "../../shell/Icon.tsx";
import { texts } from "./texts.ts";

/** Without the punctuation that follows it in a sentence. */
const WEB_ADDRESS = /(https?:\/\/\S*[^\s.,;:!?)])/;

const Outward = ({ href, label = href }: { href: string; label?: string }): JSX.Element => (
  <a href={href} target="_blank" rel="noopener noreferrer">
    {label}
  </a>
);

const withLinks = (text: string): (string | JSX.Element)[] =>
  text.split(WEB_ADDRESS).map((part, index) => (index % 2 ? <Outward key={index} href={part} /> : part));

export function Briefing({ text, place, phone }: Written): JSX.Element {
  const t = texts();
  return (
    <div class="stack briefing">
      {place && (
        <p class="briefing-place">
          <Icon of={MapPin} />
          <small class="muted">{t.place}</small>
          <strong dir="auto">{withLinks(place)}</strong>
          {!WEB_ADDRESS.test(place) && (
            <Outward
              href={`https://www.google.com/maps/search/?${new URLSearchParams({ api: "1", query: place })}`}
              label={t.map}
            />
          )}
        </p>
      )}
      {text && (
        <p class="briefing-text" dir="auto">
          {withLinks(text)}
        </p>
      )}
      {phone && (
        <a class="button" href={`tel:${dialled(phone)}`} aria-label={t.call(phone)}>
          <Icon of={Phone} /> <bdi dir="ltr">{phone}</bdi>
        </a>
      )}
    </div>
  );
}
