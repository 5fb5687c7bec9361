// The tutorial, quest 1. These hooks only watch: they return nothing, so each command still runs.
// Progress lives in each player's quest, and a step already passed is ignored when given again.
// The greeter's script passes the talking lesson, and the rat's passes the fighting lesson.

const POKER = 10001;
const STATS = ['strength', 'speed', 'smarts', 'vitality', 'mysticism', 'perception'];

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
 * @param {string} rest
 * @param {Actor} user
 */
function onCommand_look(rest, user) {
  if (rest !== '') {
    advance(user, 'start', user.HasItemId(POKER) ? 'equip' : 'talk');
  }
}

/**
 * @param {string} rest
 * @param {Actor} user
 */
function onCommand_equip(rest, user) {
  if (rest !== '') {
    advance(user, user.HasItemId(POKER) ? 'start' : 'equip', 'consider');
  }
}

/**
 * @param {string} rest
 * @param {Actor} user
 */
function onCommand_consider(rest, user) {
  if (rest !== '') {
    advance(user, 'consider', 'kill');
  }
}

/**
 * @param {string} rest
 * @param {Actor} user
 */
function onCommand_rest(rest, user) {
  advance(user, 'rest', 'recover');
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

/**
 * @param {string} rest
 * @param {Actor} user
 */
function onCommand_train(rest, user) {
  if (STATS.some((stat) => rest.length > 1 && stat.startsWith(rest.toLowerCase()))) {
    advance(user, 'train', 'end');
  }
}
