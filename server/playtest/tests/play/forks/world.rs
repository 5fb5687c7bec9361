//! Adds scripts with every awkward kind of variable to any world.

use chitter_content::{Difference, Loaded, RoomId, RuleOverrides, WorldFiles};
use chitter_game::Game;
use chitter_script::load_world;

use super::cellar::CELLAR;

/// Each is a top level, and the body of `step(n, user, room)`, which changes the variables and
/// returns something of them. `user` is missing when the room is idle.
const KINDS: &[(&str, &str)] = &[
    (
        "var sum = 0; let last = []; const seen = {}",
        "last = [n, ...last.slice(0, 3)]; seen[n] = sum += n; return [last, seen]",
    ),
    (
        "const born = [Math.random(), Date.now(), UtilGetRoundNumber()]",
        "return [born, born[0] += Math.random()]",
    ),
    (
        "const add = (() => { let k = RandInt(1, 99); return n => k += n })()",
        "return add(n + Date.now() % 7)",
    ),
    (
        "class Tally { #k = 0; add(n) { return this.#k += n } }; const tally = new Tally()",
        "return tally.add(n)",
    ),
    (
        "const map = new Map(), set = new Set()",
        "map.set(n, set.size); set.delete(n - 1); set.add(n); return [...map, ...set]",
    ),
    ("const vowel = /[aeiou]/g", "return [vowel.exec('a quiet evening'), vowel.lastIndex]"),
    ("var a = [], b = [a]; a.owner = b", "a.push(n); return [b[0].length, a.owner == b]"),
    (
        "var held = {}",
        "const was = [held.room?.RoomId(), String(held.user), held.item?.Name()];
        held = { room, user, item: CreateItem(ITEM) }; held.item.Rename('thing ' + n); return was",
    ),
    ("", "return step.total = (step.total ?? 0) + n"),
    ("const box = { k: 0 }", "box.k += n; if (n > 6) Object.freeze(box); return box"),
    ("var k = 0; const dial = { get next() { return ++k } }", "return dial.next"),
    ("function recall() { return 0 }", "const k = recall() + n; recall = () => k; return k"),
    (
        "function* sums() { for (let k = 0; ; ) k += yield k }; const it = sums()",
        "return it.next(n)",
    ),
    ("var held = null", "const was = held?.(); held = n % 2 ? null : () => n; return was"),
    // These are left waiting, with plain variables, with an item, and on the way to a fault.
    (
        "var k = 0; async function later(n, room) {
            for (let own = n; own < 12; own += 4) { await wait(own / 3); room.SendText('Waited ' + [own, k += RandInt(1, 9)]) }
        }",
        "later(n, room); return k",
    ),
    (
        "async function later(n, user) {
            user.GiveItem(ITEM); const item = user.GetBackpackItems().pop(); item.SetPermData('n', n);
            await Promise.race([wait(n), wait(3)]);
            if (user.IsPresent()) user.SendText('Kept ' + [item.GetPermData('n'), item.GetRoomId(), item.Destroy()]);
        }",
        "if (user) later(n, user); return n",
    ),
    (
        "var k = 0; async function later(n) { void wait(9).then(() => k++); await wait(n); k *= 2; if (n > 5) null.x }",
        "later(n); return k %= 997",
    ),
    // These fail, run away, and set off their own hooks.
    ("const add = (k => n => k += n)(0)", "add(n); if (n > 5) null.x; return add(1)"),
    (
        "const add = (k => n => k += n)(0); let pokes = 8",
        "while (user && pokes-- > 0) user.Command('poke');
        while (n > 4) add([].includes.call({ length: 20000, 0: 1 }, 1)); return add(n)",
    ),
    (
        "const add = (k => n => k += n)(0)",
        "add(n); if (n > 5 && user) { user.MoveRoom(0); user.MoveRoom(room.RoomId()) } return add(add(0)) % 997",
    ),
];

const HOOKS: &str = "
    const tell = (user, room) =>
        room.SendText('Kind KIND says ' + JSON.stringify(step(RandInt(1, 9), user, room)));
    function onCommand_poke(rest, user, room) { tell(user, room); return true }
    function onEnter(user, room) { tell(user, room) }
    function onIdle(room) { tell(null, room) }
    function onCommand_copy(rest, user, room) {
        user.MoveRoom(CreateInstancesFromRoomIds([ROOM])[ROOM]);
        user.SendText('This is a private copy.');
        return true;
    }";

pub(super) struct World {
    pub(super) loaded: Loaded,
    /// The same world, but for a comment added to every third of those scripts.
    edited: Loaded,
    /// The rooms that were given scripts.
    pub(super) scripted: Vec<RoomId>,
}

impl World {
    pub(super) fn new(mut files: WorldFiles) -> Self {
        let load = |files: &_| load_world(files, &RuleOverrides::default(), crate::GAMES);
        let content = load(&files).content;
        let item = content.items.keys().next().unwrap().to_string();
        let bare_room = |path: &str| {
            let stem = path.strip_suffix(".yaml").filter(|it| it.starts_with("rooms/"))?;
            let (id, script) =
                (RoomId(stem.rsplit('/').next()?.parse().ok()?), format!("{stem}.js"));
            (content.rooms.contains_key(&id) && files.bytes(&script).is_none())
                .then_some((id, script))
        };
        let bare = Vec::from_iter(files.iter().filter_map(|(path, _)| bare_room(path)));
        let (mut scripted, mut edited) = (Vec::new(), files.clone());
        for (kind, ((id, path), (top, body))) in bare.into_iter().zip(KINDS).enumerate() {
            let source = format!("{top}\nfunction step(n, user, room) {{ {body} }}{HOOKS}");
            let source = source.replace("KIND", &kind.to_string()).replace("ITEM", &item);
            let source = source.replace("ROOM", &id.to_string());
            edited.insert(&path, source.clone() + if kind % 3 == 2 { "// Edited." } else { "" });
            files.insert(path, source);
            scripted.push(id);
        }
        assert_eq!(scripted.len(), KINDS.len());
        Self { loaded: load(&files), edited: load(&edited), scripted }
    }

    pub(super) fn has_cellar(&self) -> bool {
        self.loaded.content.rooms.contains_key(&CELLAR)
    }

    /// Starts the edited scripts afresh, while the others keep their variables.
    pub(super) fn reload(&self, game: &mut Game) {
        let Loaded { content, rules, .. } = self.edited.clone();
        let difference = Difference::between(game.content(), &content);
        game.reload(content, rules, &difference).unwrap();
    }
}
