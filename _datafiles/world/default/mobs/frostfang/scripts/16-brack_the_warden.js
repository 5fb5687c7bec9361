/**
 * Starts and ends the goose hunt. The goose's own script keeps the count.
 * @param {Actor} mob
 * @param {Room} room
 * @param {MobEvent} event
 */
function onAsk(mob, room, event) {
  const user = GetUser(event.sourceId);
  if (!user) return;

  if (user.HasQuest('4-end')) {
    mob.SayTo(user, 'They know your face now. They will teach it to their eggs.');
  } else if (user.HasQuest('4-report')) {
    mob.SayTo(user, 'Three! And you still have both knees. I could weep, if it did not freeze.');
    user.GiveQuest('4-end');
  } else if (user.HasQuest('4-start')) {
    mob.SayTo(user, 'I can still hear honking. West, and do not let them get behind you.');
  } else {
    mob.SayTo(user,
      'The geese have taken the pond, the boathouse and my lunch. Beat three of them. '
      + 'They can count to three, and it worries them.');
    if (user.GetLevel() < 3) {
      mob.SayTo(user, 'Get to level 3 first, mind. Try the pigeons, south of the square.');
    }
    user.GiveQuest('4-start');
  }
}
