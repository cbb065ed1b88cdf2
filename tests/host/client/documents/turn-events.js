/**
 * Fires the events between two states of a combat, in order, each awaited. A rewind fires none.
 * What Foundry does when the round jumps by more than one is unconfirmed: here the rounds between get no events.
 */
export async function fireTurnEvents(combat, previous, current) {
  const turns = [...combat.turns];
  const sameRound = current.round === previous.round;
  const [from, to] = [previous.turn ?? -1, current.turn ?? -1];
  if (current.round < previous.round) return;
  if (sameRound && (to < from || current.combatantId === previous.combatantId)) return;

  const passOver = async (round, first, end) => {
    for (let turn = first; turn < end; turn++) {
      await combat._onStartTurn(turns[turn], { round, turn, skipped: true });
      await combat._onEndTurn(turns[turn], { round, turn, skipped: true });
    }
  };

  const leaving = previous.round > 0 && combat.combatants.get(previous.combatantId);
  if (leaving) await combat._onEndTurn(leaving, { round: previous.round, turn: from, skipped: false });
  if (sameRound) await passOver(current.round, from + 1, to);
  else {
    if (previous.round > 0) {
      await passOver(previous.round, from + 1, turns.length);
      await combat._onEndRound({ round: previous.round, skipped: false });
    }
    await combat._onStartRound({ round: current.round, skipped: false });
    await passOver(current.round, 0, to);
  }
  if (turns[to]) await combat._onStartTurn(turns[to], { round: current.round, turn: to, skipped: false });
}
