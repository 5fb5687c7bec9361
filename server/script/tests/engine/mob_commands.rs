//! The mistakes that are found in the commands that files give to mobs.

use crate::lint::{assert_found, load};

const MOB: &str = "mobs/7.yaml";

fn mob(key: &str, line: &str) -> String {
    format!("mobid: 7\ncharacter: {{name: flour weevil}}\n{key}: \"{line}\"")
}

#[test]
fn a_slip_is_marked_within_its_line() {
    for (line, marked, code, words) in [
        ("emot chews", "emot", "unknown-command", "did you mean `emote`?"),
        ("hacth", "hacth", "unknown-command", "did you mean the exit `hatch`?"),
        ("chews slowly", "chews", "unknown-command", "start with `emote`"),
        ("say Yes; certainly", "certainly", "unknown-command", "`;` starts a new command"),
        ("quit", "quit", "unknown-command", "only players"),
        ("go 3", "3", "missing-room", "no room 3"),
        ("go hacth", "hacth", "unknown-exit", "did you mean `hatch`?"),
        ("givequest 4-ned", "4-ned", "missing-step", "did you mean `end`?"),
        ("attack wevil", "wevil", "missing-mob", "did you mean `weevil`?"),
        ("eat cheese", "cheese", "missing-item", "no item in the world fits"),
        ("drop !21", "!21", "missing-item", "no item 21"),
        ("callforhelp 5:flour wevil:hisses", "flour wevil", "missing-mob", "`flour weevil`?"),
        ("callforhelp 5:flour wevil", "flour wevil", "missing-mob", "`flour weevil`?"),
        ("callforhelp 5:miller:hisses", "miller", "missing-mob", "whole `name`"),
        ("callforhelp five:flour weevil:hisses", "five", "bad-value", "not a number"),
    ] {
        assert_found(MOB, &mob("idlecommands", line), marked, code, words);
    }
}

#[test]
fn every_key_that_holds_commands_is_read() {
    for key in ["combatcommands", "giftrefusal"] {
        assert_found(MOB, &mob(key, "sya no"), "sya", "unknown-command", "`say`?");
    }
    let room = "roomid: 2\nzone: Mill\ntitle: T\ndescription: D\nexits: {out: {roomid: 1}}\n\
                spawninfo: [{mobid: 7, idlecommands: [wnader]}]";
    assert_found("rooms/2.yaml", room, "wnader", "unknown-command", "`wander`?");
}

#[test]
fn sound_commands_raise_no_alarm() {
    let line = "Say !99; :nods; 'Hm;; n; hatch; go home; go to the hat; go 2; go up; wear !20; \
                attack weev; eat Bun; get all; drop 5 gold; \
                givequest 4; callforhelp; callforhelp hisses; callforhelp 2:Flour Weevil:cries: oh";
    assert_eq!(load(MOB, &mob("idlecommands", line)).diagnostics, []);
}
