/** @param {Actor} actor */
function onStart(actor) {
  actor.SendText('You are dunked, scrubbed and wrung out. You count your toes, and get ten!');
}

/** @param {Actor} actor */
function onEnd(actor) {
  actor.SendText('The glow of the bath fades. Your toes say that it was nice to have met you.');
}
