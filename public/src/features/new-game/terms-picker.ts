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
  long: { title: "mode.long", minutes: 0, sea: "classic", arsenal: false },
} as const;

type PresetName = keyof typeof PRESETS;
const LIVE_PRESETS: PresetName[] = ["classic", "quick", "arsenal"];
/** Long turns are for friends who are not online together, so only a friend's game offers them, as a preset. */
const LIVE_MODES = MODES.filter((mode) => mode !== "long");

const sizeOf = (sea: SeaName) => `${SEAS[sea].size} × ${SEAS[sea].size}`;

/** Undefined for the quick sea with the arsenal, which only "More" offers. */
const presetOf = ({ sea, arsenal, mode }: GameCreator) =>
  mode === "long" ? mode : LIVE_PRESETS.find((name) => PRESETS[name].sea === sea && PRESETS[name].arsenal === arsenal);

function choosePreset(creator: GameCreator, name: PresetName) {
  const { sea, arsenal } = PRESETS[name];
  if (name === "long") creator.choose({ sea, arsenal, mode: name, clock: null });
  else creator.choose({ sea, arsenal, mode: creator.mode === "long" ? "classic" : creator.mode });
}

function presetPicker(creator: GameCreator, values: PresetName[]) {
  const { sea, arsenal, mode } = creator;
  const length = (count: number) => (count ? t("preset.length", { count }) : t("preset.anyTime"));
  const seaAndWeapons = arsenal ? `${sizeOf(sea)} · ${t("arsenal.weapons")}` : seaText(SEAS[sea]);
  return segments("preset", t("preset.title"), {
    values,
    chosen: presetOf(creator),
    explanation: mode === "long" ? t("mode.long.how") : seaAndWeapons,
    label: (name) => html`<b>${t(PRESETS[name].title)}</b> <small>${length(PRESETS[name].minutes)}</small>`,
    onPick: (name) => choosePreset(creator, name),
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
    values: LIVE_MODES,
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
  const { sea, arsenal, mode, clock } = creator;
  if (mode === "long")
    return [...(sea === "classic" ? [] : [t(`sea.${sea}`)]), ...(arsenal ? [t("arsenal.title")] : [])].join(t("comma"));
  return [
    ...(presetOf(creator) ? [] : [t(`sea.${sea}`), t("arsenal.title")]),
    ...(mode === "classic" ? [] : [t(`mode.${mode}`)]),
    ...(clock ? [t("clock.short", { count: clock })] : []),
  ].join(t("comma"));
}

/** Only a game with a friend can have a clock, or long turns. */
export function termsPicker(creator: GameCreator, { withFriend = false } = {}) {
  const clock = withFriend ? clockPicker(creator, [null, ...CLOCK_CHOICES], creator.clock) : nothing;
  return html`${presetPicker(creator, withFriend ? [...LIVE_PRESETS, "long"] : LIVE_PRESETS)}
    <details><summary>${t("preset.more")} <b>${otherChoices(creator)}</b></summary><div class="stack">
      ${seaAndArsenalPickers(creator)} ${creator.mode === "long" ? nothing : [modePicker(creator), clock]}
    </div></details>`;
}

/** A party is for a raid unless its organiser says otherwise, so all of a knockout's terms are folded away. */
export function knockoutTermsPicker(creator: GameCreator) {
  return html`<details><summary>${t("party.terms")} <b>${otherChoices(creator)}</b></summary><div class="stack">
    ${presetPicker(creator, ["classic", "quick"])} ${modePicker(creator)}
    ${clockPicker(creator, CLOCK_CHOICES, creator.clock ?? DEFAULT_CLOCK_SECONDS)}
  </div></details>`;
}
