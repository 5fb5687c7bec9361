/**
 * @param {Actor} caster
 */
function onCast(caster) {
  caster.SendText('You pack a snowball out of thin air, which here takes little magic.');
}

/**
 * @param {Actor} caster
 * @param {Actor} target
 */
function onMagic(caster, target) {
  const damage = UtilDiceRoll(2, 4);
  const amount = `<ansi fg="damage">${damage} damage</ansi>`;
  caster.SendText(`Your snowball hits ${target.GetCharacterName(true)} for ${amount}.`);
  target.SendText(`A snowball from ${caster.GetCharacterName(true)} hits you for ${amount}.`);
  target.AddHealth(-damage);
}
