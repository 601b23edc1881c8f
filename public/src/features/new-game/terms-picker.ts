// The choices of a new game: a few presets, and everything else under "More".

import { html, nothing } from "lit-html";
import { seaText } from "../../i18n/sea-phrases.ts";
import { t } from "../../i18n/words.ts";
import { CLOCK_CHOICES, DEFAULT_CLOCK_SECONDS, MODES, SEAS, type SeaName } from "../../protocol.ts";
import { segments, switchField } from "../../ui/fields.ts";
import type { GameCreator } from "./game-creator.ts";

const PRESETS = {
  classic: { title: "sea.classic", minutes: 7, sea: "classic", arsenal: false },
  quick: { title: "sea.quick", minutes: 3, sea: "quick", arsenal: false },
  arsenal: { title: "arsenal.title", minutes: 6, sea: "classic", arsenal: true },
} as const;

type PresetName = keyof typeof PRESETS;
const PRESET_NAMES = Object.keys(PRESETS) as PresetName[];

const sizeOf = (sea: SeaName) => `${SEAS[sea].size} × ${SEAS[sea].size}`;

/** Undefined for the quick sea with the arsenal, which only "More" offers. */
const presetOf = ({ sea, arsenal }: GameCreator) =>
  PRESET_NAMES.find((name) => PRESETS[name].sea === sea && PRESETS[name].arsenal === arsenal);

function presetPicker(creator: GameCreator, values: PresetName[]) {
  const { sea, arsenal } = creator;
  return segments("preset", t("preset.title"), {
    values,
    chosen: presetOf(creator),
    explanation: arsenal ? `${sizeOf(sea)} · ${t("arsenal.weapons")}` : seaText(SEAS[sea]),
    label: (name) =>
      html`<b>${t(PRESETS[name].title)}</b> <small>${t("preset.length", { count: PRESETS[name].minutes })}</small>`,
    onPick: (name) => creator.choose({ sea: PRESETS[name].sea, arsenal: PRESETS[name].arsenal }),
  });
}

function seaAndArsenalPickers(creator: GameCreator) {
  const seaPicker = segments("sea", t("sea.title"), {
    values: Object.keys(SEAS) as SeaName[],
    chosen: creator.sea,
    label: sizeOf,
    onPick: (sea) => creator.choose({ sea }),
  });
  const toggle = () => creator.choose({ arsenal: !creator.arsenal });
  return html`${seaPicker}<div>${switchField(t("arsenal.title"), t("arsenal.weapons"), creator.arsenal, toggle)}</div>`;
}

function modePicker(creator: GameCreator) {
  return segments("mode", t("mode.title"), {
    values: MODES,
    chosen: creator.mode,
    explanation: t(`mode.${creator.mode}.how`),
    label: (mode) => t(`mode.${mode}`),
    onPick: (mode) => creator.choose({ mode }),
  });
}

function clockPicker(creator: GameCreator, values: readonly (number | null)[], chosen: number | null) {
  return segments("clock", t("clock.choose"), {
    values,
    chosen,
    explanation: t(chosen ? "clock.late" : "clock.none.how"),
    label: (count) => (count ? t("clock.short", { count }) : t("clock.none")),
    onPick: (clock) => creator.choose({ clock }),
  });
}

/** The choices that no preset shows, so that closing "More" hides none. */
function otherChoices(creator: GameCreator) {
  const { sea, mode, clock } = creator;
  return [
    ...(presetOf(creator) ? [] : [t(`sea.${sea}`), t("arsenal.title")]),
    ...(mode === "classic" ? [] : [t(`mode.${mode}`)]),
    ...(clock ? [t("clock.short", { count: clock })] : []),
  ].join(t("comma"));
}

/** `clocks` are the times on offer for a shot, where null is no clock. */
export function termsPicker(creator: GameCreator, clocks?: readonly (number | null)[]) {
  return html`${presetPicker(creator, PRESET_NAMES)}
    <details><summary>${t("preset.more")} <b>${otherChoices(creator)}</b></summary><div class="stack">
      ${seaAndArsenalPickers(creator)} ${modePicker(creator)} ${clocks ? clockPicker(creator, clocks, creator.clock) : nothing}
    </div></details>`;
}

/** A party is for a raid unless its organiser says otherwise, so all of a knockout's terms are folded away. */
export function knockoutTermsPicker(creator: GameCreator) {
  return html`<details><summary>${t("party.terms")} <b>${otherChoices(creator)}</b></summary><div class="stack">
    ${presetPicker(creator, ["classic", "quick"])} ${modePicker(creator)}
    ${clockPicker(creator, CLOCK_CHOICES, creator.clock ?? DEFAULT_CLOCK_SECONDS)}
  </div></details>`;
}
