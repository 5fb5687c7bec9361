/**
 * @param {Actor} caster
 */
function onCast(caster) {
  caster.SendText('You think hard about soup.');
}

/**
 * @param {Actor} caster
 * @param {Actor} target
 */
function onMagic(caster, target) {
  const healed = `<ansi fg="healing">${target.AddHealth(UtilDiceRoll(2, 4) + 2)} health</ansi>`;
  target.SendText(`Warmth creeps up from your toes. You recover ${healed}.`);
  if (target.ShorthandId() !== caster.ShorthandId()) {
    caster.SendText(`You thaw ${target.GetCharacterName(true)} by ${healed}.`);
  }
}
