const HEALING = 20;

/**
 * Heals once and at once. A second helping starts the buff again, and so heals again.
 * @param {Actor} actor
 */
function onStart(actor) {
  const healed = actor.AddHealth(HEALING);
  const effect = healed > 0
    ? `You recover <ansi fg="healing">${healed} health</ansi>.`
    : 'You were in perfect health already.';
  actor.SendText(`Several things click back into place. ${effect}`);
}
