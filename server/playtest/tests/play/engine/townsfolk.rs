//! What a mob can do with no script: answer on its topics, and refuse gifts.

use super::world::World;

fn baker() -> World {
    let keys =
        "topics: {buns: Hot., 'rye bread, loaf': Dense.}, giftrefusal: 'say No.;emote frowns.'";
    World::row(1).mob(1, "old baker", "", keys).spawns(1, "{mobid: 1}").item(1, "egg", "")
}

#[test]
fn a_topic_is_found_anywhere_in_the_question_and_answered_in_private() {
    let mut play = baker().play();
    play.run("/as Bob\n/as Ash");
    play.expect("ask baker about your best BUN", "The old baker says, \"Hot.\"");
    play.expect("ask baker bread of rye", "Dense.");
    play.expect("ask baker about loaves", "Dense.");
    play.expect_not("/as Bob", "Hot.");
}

#[test]
fn any_other_question_goes_to_the_script_and_gets_the_list() {
    let script = "function onAsk(mob, room, d) { room.SendText(`[${d.askText}]`) }";
    let mut play = baker().script("mob", 1, script).play();
    play.expect("ask baker about bunkers", "[bunkers]\nYou can ask baker about: buns, rye bread.");
    play.expect_not("ask baker about buns", "[buns]");
}

#[test]
fn a_refused_gift_comes_straight_back() {
    let mut play = baker().play();
    play.obtain(&[1]).expect(
        "give egg baker",
        "\"No.\"\nThe old baker frowns.\nThe old baker gives you the egg.",
    );
    play.run("give 5 gold baker");
    assert_eq!((play.pack(), play.state().gold), (vec![1], 25));
}

#[test]
fn a_script_can_take_a_gift_that_would_be_refused() {
    let mut play = baker().script("mob", 1, "function onGive() { return true }").play();
    play.obtain(&[1]).expect_not("give egg baker", "No.");
    assert_eq!(play.pack(), [0; 0]);
}
