//! Which definition a script belongs to.

use chitter_content::*;

use crate::{check, edited, files};

#[test]
fn a_script_goes_by_its_stem_or_else_its_id() {
    let tagged = ScriptOwner::Mob(MobId(7), Some("very-cross".to_owned()));
    for (path, owner) in [
        ("rooms/mill/2.js", ScriptOwner::Room(RoomId(2))),
        ("rooms/elsewhere/2-loft.JS", ScriptOwner::Room(RoomId(2))),
        ("items/20-old_name.js", ScriptOwner::Item(ItemId(20))),
        ("buffs/5-fed.js", ScriptOwner::Buff(BuffId(5))),
        ("mobs/mill/scripts/7-weevil.js", ScriptOwner::Mob(MobId(7), None)),
        ("mobs/mill/scripts/7-weevil-very-cross.js", tagged.clone()),
        ("mobs/mill/scripts/7-old_name-very-cross.js", tagged),
    ] {
        let scripts = check(&files(&format!("=== {path}\nf()\r\n")), &[]).content.scripts;
        assert_eq!(scripts[&owner], Script { path: path.to_owned(), source: "f()\n".to_owned() });
    }
}

#[test]
fn a_shared_stem_beats_a_leading_id() {
    let mut world = edited("items/20-bun", "items/21-bun");
    world.insert("items/21-bun.js", "");
    assert!(check(&world, &[]).content.scripts.contains_key(&ScriptOwner::Item(ItemId(20))));
}

#[test]
fn a_script_that_will_not_run_is_reported() {
    let world = files(
        "=== buffs/5-a.js
=== buffs/5-fed.js
=== items/99-ghost.js
=== mobs/mill/scripts/2.js
=== rooms/mill/1.lua
",
    );
    let expected = [
        "buffs/5-a.js:1 error duplicate-script | buffs/5-fed.js",
        "items/99-ghost.js:1 warning orphan-script",
        "mobs/mill/scripts/2.js:1 error misplaced-script | rooms/mill/2.js",
        "rooms/mill/1.lua:1 warning unsupported",
    ];
    assert_eq!(check(&world, &expected).content.scripts.len(), 1);
}

#[test]
fn a_tag_needs_a_script() {
    let mut world = edited("count: 2-3", "scripttag: cross");
    check(&world, &["rooms/mill/2.yaml:12 warning missing-script"]);
    world.insert("mobs/mill/scripts/7-weevil-cross.js", "");
    check(&world, &[]);
}
