import { audienceOf } from "../../foundry/chat";
import {
  creatureAt,
  nameOf,
  publicNameOf,
  requireCreature,
  selected,
  targeted,
} from "../../foundry/creatures";
import { leads } from "../../foundry/leading-tab";
import { attempt, refuse } from "../../foundry/refusal";
import { CardModel } from "../../models/cards/card";
import type { Creature } from "../../models/kinds";
import { scaled } from "../../rules/effects/effects";
import { isHelpful } from "../../rules/effects/kinds";
import { isDead } from "../../rules/life/body";
import { carryOut } from "../../rules/life/carry-out";
import { resist } from "../../rules/life/resisting";
import { isOneOf, SAVES, SCORES } from "../../rules/common/vocabulary";
import type { CardRow } from "./roll-card";
import { isWriter, unlessSuperseded } from "../../writer/queue";
import { defineRequest, requireGM } from "../../writer/requests";
import { transact } from "../../writer/transact";

export interface ApplyOptions {
  /** 0.5, 1 or 2, for damage. */
  scale?: number;
  /** The GM's choice: a save, a score, or "none". By default, the row's own save. */
  resist?: string;
}

export function causeOf(message: ChatMessage.Implementation, row: number): string {
  return `${message.id}.${row}`;
}

function owns(user: User.Implementation, actor: Creature | undefined): boolean {
  return !!actor?.testUserPermission(user, "OWNER");
}

/** Anything on one's own actor; on another's, only kindness that came from one's own. */
export function mayApply(
  user: User.Implementation,
  card: CardModel,
  row: CardRow,
  target: Creature | undefined,
) {
  return (
    user.isGM || owns(user, target) || (owns(user, creatureAt(card.actor)) && row.effects.every(isHelpful))
  );
}

interface Application extends Required<ApplyOptions> {
  message: string;
  row: number;
  actor: string;
}

async function applyAs(user: User.Implementation, asked: Application): Promise<void> {
  const message = game.messages.get(asked.message);
  const card = message?.system instanceof CardModel ? message.system : refuse("cardGone");
  const row = card.rows[asked.row];
  if (!message || !row || ![0.5, 1, 2].includes(asked.scale)) refuse("badRequest");
  if (message.blind) refuse("stillBlind");
  const target = requireCreature(row.target || asked.actor);
  if (!mayApply(user, card, row, target)) refuse("harmNeedsGM");
  if (asked.resist) requireGM(user);

  const source = creatureAt(card.actor);
  const from = source && source !== target ? `${publicNameOf(source)} (${card.title})` : card.title;
  const resistance = asked.resist || row.save;
  await transact(
    target,
    async (ledger) => {
      if (!ledger.claim(causeOf(message, asked.row), from)) return;
      if (isDead(ledger.body) && !row.automatic)
        refuse("alreadyDead", { name: (user.isGM ? nameOf : publicNameOf)(target) });
      const effects = row.effects.map((effect) => scaled(effect, asked.scale));
      const canResist = isOneOf(SAVES, resistance) || isOneOf(SCORES, resistance);
      await carryOut(ledger, canResist ? await resist(ledger, resistance, effects) : effects, row.critical);
    },
    { shownOnCard: !!row.target, audience: audienceOf(message) },
  );
}

const requestApply = defineRequest(
  "apply",
  { message: "", row: 0, actor: "", scale: 1, resist: "" },
  (asked, { user }) => applyAs(user, asked),
);

/** Whom a row with no target of its own goes to. A blow never falls back on whoever struck it. */
function chosenFor(card: CardModel, row: CardRow): Creature[] {
  const source = creatureAt(card.actor);
  const helpful = row.effects.every(isHelpful);
  const choices = [
    targeted(),
    selected().filter((each) => helpful || each !== source),
    helpful && source ? [source] : [],
  ];
  return choices.find(({ length }) => length > 0) ?? refuse("chooseSomeone");
}

export async function applyRow(
  message: ChatMessage.Implementation,
  index: number,
  options: ApplyOptions = {},
) {
  const card = message.system instanceof CardModel ? message.system : refuse("cardGone");
  const row = card.rows[index] ?? refuse("badRequest");
  const targets = row.target ? [requireCreature(row.target)] : chosenFor(card, row);
  await Promise.all(
    targets.map(({ uuid }) =>
      attempt(() => requestApply({ ...options, message: message.id ?? "", row: index, actor: uuid })),
    ),
  );
}

/** The automatic rows that this client has seen posted, and has not yet seen applied. By cause. */
const awaited = new Map<string, { author: User.Implementation; asked: Application }>();

/** A card's automatic rows are its author's request, so they need no second message. */
async function applyAutomatic(message: ChatMessage.Implementation, userId: string): Promise<void> {
  const { system: card, author } = message;
  if (!(card instanceof CardModel) || !author || message.blind) return;
  const applications = card.rows.map((row, index) => {
    const target = creatureAt(row.target);
    if (!row.automatic || !target || !mayApply(author, card, row, target)) return undefined;
    const asked = { message: message.id ?? "", row: index, actor: row.target, scale: 1, resist: "" };
    awaited.set(causeOf(message, index), { author, asked });
    return isWriter(userId) && attempt(() => applyAs(author, asked).catch(unlessSuperseded));
  });
  await Promise.all(applications);
}

function forgetApplied(): void {
  for (const [cause, { asked }] of awaited) {
    const isOver = creatureAt(asked.actor)?.system.books.applied.includes(cause) ?? true;
    if (isOver || !game.messages.has(asked.message)) awaited.delete(cause);
  }
}

export function awaitsCard({ uuid }: Creature): boolean {
  forgetApplied();
  return [...awaited.values()].some(({ asked }) => asked.actor === uuid);
}

/** When the writer changes, what the old one had not applied is asked for outright, by its author if they are here. */
function askAgain(): void {
  forgetApplied();
  for (const { author, asked } of awaited.values()) {
    const canBeDone = game.users.activeGM || creatureAt(asked.actor)?.isOwner;
    if (canBeDone && (author.active ? author.isSelf : leads())) void attempt(() => requestApply(asked));
  }
}

/** Shows a blind roll to everyone. What it does to its roller then follows, as for any other. */
export async function reveal(message: ChatMessage.Implementation): Promise<void> {
  requireGM();
  await message.update({ blind: false, whisper: [] });
}

export function listenForCards(): void {
  Hooks.on("createChatMessage", (message, _options, userId) => void applyAutomatic(message, userId));
  Hooks.on("updateChatMessage", (message, changed, _options, userId) => {
    if (changed.blind === false) void applyAutomatic(message, userId);
  });
  Hooks.on("updateActor", forgetApplied);
  Hooks.on("userConnected", ({ isGM }) => void (isGM && askAgain()));
}
