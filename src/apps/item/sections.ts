import { t, tUnchecked } from "../../foundry/text";
import { isAffliction, isCarried, isItem, type CarriedItem } from "../../models/kinds";
import type { AfflictionType } from "../../rules/life/afflictions";
import * as words from "../../rules/common/vocabulary";
import type { Catalogue } from "./catalogue";
import { durationControls, effectsList, modifiersList, type SetAside } from "./effects-form";
import { fieldLabel, Form, optionsOf, present, type Block, type Option } from "./form";
import { tiersOf } from "./page";
import { weaponBlocks } from "./weapon-form";

interface Section {
  title: string;
  note?: string;
  blocks: Block[];
}

interface Tools {
  form: Form;
  /** The pack entries that can be chosen. */
  entries: Option[];
  setAside: SetAside;
}

const none = () => ({ blank: t("ItemSheet.none") });

function section(name: string, ...blocks: (Block | false)[]): Section {
  return { title: tUnchecked(`ItemSheet.section.${name}`), blocks: present(...blocks) };
}

function magic(item: Item.OfType<"spell" | "scroll">, { form, setAside }: Tools): Section[] {
  const { tiers, save } = item.system;
  const isSpell = item.type === "spell";
  const setting = { bearer: "spell", hasSave: !!save, setAside } as const;
  return [
    section(
      "casting",
      !isSpell && form.choice("form", optionsOf(words.SCROLL_FORMS, "ScrollForm")),
      !isSpell && form.whole("casterLevel"),
      form.choice("caster", optionsOf(words.CASTERS, "Caster")),
      form.whole("powerLevel"),
      form.choice("save", optionsOf(words.SAVES, "Save"), none()),
      isSpell && { ...form.whole("repeatPenalty"), hint: t("ItemSheet.repeatHint") },
      form.text("range"),
      form.text("duration"),
      isSpell && !!item.parent && form.flag("lost"),
    ),
    ...tiersOf(item).map((tier) => {
      const tierForm = form.at("tiers").at(tier);
      return {
        title: isSpell ? t(`Outcome.${tier}`) : t("ItemSheet.section.used"),
        note: t(`ItemSheet.tier.${tier}`),
        blocks: [tierForm.area("text"), effectsList(tierForm, "effects", tiers[tier].effects, setting)],
      };
    }),
  ];
}

function weapon(item: Item.OfType<"weapon">, { form, setAside }: Tools): Section[] {
  const { effects, save } = item.system;
  return [
    section("fighting", ...weaponBlocks(item, form)),
    section(
      "hit",
      (effects.length > 0 || !!save) && form.choice("save", optionsOf(words.SAVES, "Save"), none()),
      effectsList(form, "effects", effects, { bearer: "weapon", hasSave: !!save, setAside }),
    ),
  ];
}

function armor({ system }: Item.OfType<"armor">, { form }: Tools): Section {
  // A suit's whole AC would be an absurd bonus, and a shield's bonus an absurd AC.
  const read = (kind: string) =>
    (kind === "body") === (system.kind === "body") ? { kind } : { kind, ac: kind === "body" ? 14 : 1 };
  return section(
    "protection",
    { ...form.choice("kind", optionsOf(words.ARMOR_KINDS, "ItemSheet.armor")), storeAt: "system", read },
    form.whole("ac", system.kind === "body" ? "ac" : "acBonus"),
    form.choice("weight", optionsOf(words.ARMOR_WEIGHTS, "ItemSheet.weight")),
  );
}

function gear({ system }: Item.OfType<"gear">, { form, entries }: Tools): Section {
  const light = form.at("light");
  const shines = system.light.radius > 0;
  return section(
    "uses",
    { ...form.choice("ammunition", optionsOf(words.AMMUNITION, "Ammunition"), none()), size: "wide" },
    { ...form.choice("aid", optionsOf(words.AIDS, "ItemSheet.aid"), none()), size: "wide" },
    light.whole("radius"),
    shines && light.whole("turns"),
    shines && { ...light.choice("fuel", entries, { blank: t("ItemSheet.itself") }), size: "wide" },
  );
}

function carrying(item: CarriedItem, { form }: Tools): Section {
  return section(
    "carrying",
    form.money("price"),
    form.whole("quantity"),
    form.choice("load", optionsOf(words.LOADS, "ItemSheet.load")),
    item.system.load !== "none" && form.whole("bundle"),
    form.flag("equipped"),
    modifiersList(form, "modifiers", item.system.modifiers, "whileEquipped"),
  );
}

function profession({ system }: Item.OfType<"profession">, { form, entries }: Tools): Section {
  const knack = { noun: "knack", label: fieldLabel("knacks"), blank: {} } as const;
  const blank = { key: entries[0]?.value ?? "" };
  return section(
    "trade",
    form.choice("walk", optionsOf(words.WALKS, "Walk")),
    modifiersList(form, "modifiers", system.modifiers),
    form.list("knacks", knack, system.knacks, (row) => ({
      blocks: [row.text("name", "knack"), row.whole("chance")],
    })),
    form.list(
      "trappings",
      { noun: "trapping", label: fieldLabel("trappings"), blank },
      system.trappings,
      (row) => ({
        blocks: [
          { ...row.choice("key", entries, { label: "trapping" }), size: "wide" },
          row.whole("quantity"),
        ],
      }),
    ),
  );
}

function wound({ system, parent }: Item.OfType<"injury">, { form }: Tools): Section {
  return section(
    "wound",
    form.choice("region", optionsOf(words.REGIONS, "Region")),
    form.choice("side", optionsOf(words.SIDES, "ItemSheet.side"), none()),
    form.whole("severity"),
    form.choice("part", optionsOf(words.PARTS, "ItemSheet.part"), none()),
    { ...form.choice("healing", optionsOf(words.HEALING, "ItemSheet.healing")), size: "full" },
    { ...form.choice("easedBy", optionsOf(words.AIDS, "ItemSheet.aid"), none()), size: "wide" },
    form.flag("fatal"),
    !!parent && system.healing === "severed" && form.flag("recovered"),
    !!system.easedBy && modifiersList(form, "eased", system.eased),
  );
}

function affliction({ system }: Item.OfType<AfflictionType>, { form, setAside }: Tools): Section[] {
  return [
    section(
      "toll",
      form.area("consequence"),
      form.area("ending"),
      ...durationControls(form.at("lasts"), ["level"], t("ItemSheet.noLimit")),
      modifiersList(form, "modifiers", system.modifiers),
    ),
    section("onset", effectsList(form, "onset", system.onset, { bearer: "onset", hasSave: false, setAside })),
  ];
}

function service({ form, entries }: Tools): Section {
  return section(
    "terms",
    { ...form.choice("spell", entries, none()), size: "wide" },
    form.choice("provider", optionsOf(["priest", "magician"], "ItemSheet.provider")),
    form.whole("level"),
    form.money("price"),
    form.money("pricePerLevel"),
    { ...form.choice("delivers", optionsOf(["casting", "potion"], "ItemSheet.delivers")), size: "wide" },
    form.flag("needsLaboratory"),
    form.flag("travel"),
  );
}

/** The whole editor of an item, as it now stands. */
export function sectionsOf(item: Item.Implementation, catalogue: Catalogue, setAside: SetAside): Section[] {
  const entries = [...catalogue].map(([value, label]) => ({ value, label }));
  const tools = { form: new Form(item), entries, setAside };
  return present<Section | Section[]>(
    (isItem(item, "spell") || isItem(item, "scroll")) && magic(item, tools),
    isItem(item, "weapon") && weapon(item, tools),
    isItem(item, "armor") && armor(item, tools),
    isItem(item, "gear") && gear(item, tools),
    isCarried(item) && carrying(item, tools),
    isItem(item, "profession") && profession(item, tools),
    isItem(item, "injury") && wound(item, tools),
    isAffliction(item) && affliction(item, tools),
    isItem(item, "service") && service(tools),
  ).flat();
}
