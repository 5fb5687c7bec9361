//! What others are told when a player handles hundreds of things at once.

use super::world::{TOUGH, World};
use crate::harness::Play;

/// Ash has 260 buns, and Bob is watching.
fn bakery(keys: &str, script: &str) -> Play {
    let world = World::row(1)
        .item(1, "bun", "type: food, value: 40")
        .mob(1, "baker", &format!("{TOUGH}, shop: [{{itemid: 1, price: 40}}]"), keys)
        .script("mob", 1, script)
        .script(
            "room",
            1,
            "function onCommand_bake(rest, user) {
            for (let i = 0; i < 130; i++) user.GiveItem(1);
            return true }",
        );
    let mut play = world.spawns(1, "{mobid: 1}").play();
    play.run("bake\nbake\n/as Bob\n/as Ash");
    play
}

fn seen_by_bob(play: &mut Play, line: &str) -> Vec<String> {
    play.run(line);
    play.run("/as Bob\n/as Ash").lines().map(str::to_owned).collect()
}

#[test]
fn a_heap_is_refused_and_sold_in_a_line_or_two() {
    let mut play = bakery("giftrefusal: say No.", "");
    let refusal = [
        "Ash gives the bun (x260) to the baker.",
        "The baker says, \"No.\"",
        "The baker gives the bun (x260) to Ash.",
    ];
    assert_eq!(seen_by_bob(&mut play, "give all to baker"), refusal);
    assert_eq!(seen_by_bob(&mut play, "sell all"), ["Ash sells the bun (x260) for 2600 gold."]);
}

#[test]
fn a_scripts_like_answers_are_summed() {
    let mut play = bakery("", "function onGive(mob) { mob.Command('say Ta.'); return true }");
    assert_eq!(
        seen_by_bob(&mut play, "give all to baker")[1..],
        ["The baker says, \"Ta.\" (x260)"]
    );
}

#[test]
fn a_mob_that_hands_things_back_slowly_loses_none_of_a_heap() {
    let script = "function onGive(mob, room, d) {
        mob.Command(`give !1 @${d.sourceId}`, 1.0); return true }";
    let mut play = bakery("", script);
    play.run("give all to baker\n/wait 100 rounds");
    assert_eq!(play.pack().len(), 260);
}
