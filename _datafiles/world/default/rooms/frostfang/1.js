// The tutorial, quest 1. A lesson is passed once its command has worked.
// Progress lives in each player's quest, and a step already passed is ignored when given again.
// The greeter's script passes the talking lesson, and the rat's passes the fighting lesson.

const POKER = 10001;

// Takes any race to level 2, so that there is a stat point to spend in the last lesson.
const LESSON_XP = 2000;

/**
 * Moves a player on to step `next`, if they have got as far as step `reached`.
 * @param {Actor} user
 * @param {string} reached
 * @param {string} next
 */
function advance(user, reached, next) {
  if (user.HasQuest(`1-${reached}`) && !user.HasQuest(`1-${next}`)) {
    user.GiveQuest(`1-${next}`);
  }
}

/**
 * Pays for the lessons, once. A party shares its quest steps, so every member is paid.
 * @param {Actor} user
 */
function payForLessons(user) {
  for (const pupil of [user, ...user.GetPartyMembers()]) {
    if (pupil.HasQuest('1-start') && !pupil.GetMiscCharacterData('tutorial-paid')) {
      pupil.SetMiscCharacterData('tutorial-paid', 1);
      pupil.GrantXP(LESSON_XP, 'surviving so far');
    }
  }
}

/**
 * @param {string} cmd
 * @param {string} rest
 * @param {Actor} user
 */
function onCommandDone(cmd, rest, user) {
  const isArmed = user.HasItemId(POKER);
  if (cmd === 'look' && rest !== '') {
    advance(user, 'start', isArmed ? 'equip' : 'talk');
  } else if (cmd === 'equip') {
    advance(user, isArmed ? 'start' : 'equip', 'consider');
  } else if (cmd === 'consider') {
    advance(user, 'consider', 'kill');
  } else if (cmd === 'rest') {
    advance(user, 'rest', 'recover');
  } else if (cmd === 'train' && rest !== '') {
    advance(user, 'train', 'end');
  }
}

/**
 * Passes the resting lesson once it has worked.
 * @param {Room} room
 */
function onIdle(room) {
  for (const user of room.GetPlayers()) {
    if (user.HasQuest('1-recover') && !user.HasQuest('1-train') && user.GetHealthPct() === 1) {
      payForLessons(user);
      user.GiveQuest('1-train');
    }
  }
}
