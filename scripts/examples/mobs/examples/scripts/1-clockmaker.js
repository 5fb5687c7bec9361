// A quest giver: she asks for an item, and takes it in exchange for the quest's rewards.
//
// The script remembers nothing. Each player's quest step is all the state that it needs, and the
// steps and rewards are in quests/1-a_spring_in_the_step.yaml.

const MAINSPRING = 1;
const ASKED = '1-start';
const DONE = '1-end';

/**
 * Runs for `talk clockmaker` and `ask clockmaker about ...`.
 * @param {Actor} mob
 * @param {Room} room
 * @param {MobEvent} event
 * @returns {boolean} True tells the game that she has answered.
 */
function onAsk(mob, room, event) {
  const user = GetUser(event.sourceId);
  if (!user) {
    return false;
  }
  // HasQuest is true at a step and at every later one, so ask about the last step first.
  if (user.HasQuest(DONE)) {
    mob.Command('say Listen to that tick. I am in your debt.');
  } else if (user.HasQuest(ASKED)) {
    mob.Command('say The store is behind the round door. Do read the plaque.');
  } else {
    mob.Command('say The tower clock has stopped. Would you fetch me a mainspring?');
    user.GiveQuest(ASKED);
  }
  return true;
}

/**
 * Runs once she is holding the gift, so whatever she does not want must be handed back.
 * @param {Actor} mob
 * @param {Room} room
 * @param {MobEvent} event
 * @returns {boolean} True tells the game that the gift has been dealt with.
 */
function onGive(mob, room, event) {
  const user = GetUser(event.sourceId);
  const spring = mob.GetBackpackItems().find((item) => item.ItemId() === MAINSPRING);
  if (spring && user?.HasQuest(ASKED) && !user.HasQuest(DONE)) {
    // If she kept it, it would drop when she was killed.
    mob.TakeItem(spring);
    mob.Command('say Just the thing! Take this for your trouble.');
    user.GiveQuest(DONE);
  } else {
    // In a command, `!2` means item 2, and `@7` the player whose id is 7.
    const gift = event.gold > 0 ? `${event.gold} gold` : `!${event.item.ItemId}`;
    mob.Command('say I did not ask for that.');
    mob.Command(`give ${gift} @${event.sourceId}`);
  }
  return true;
}
