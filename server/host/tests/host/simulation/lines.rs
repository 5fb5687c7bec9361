//! Makes lines to type from the forms in the command table's own help.

use chitter_game::vocabulary::{Usage, usages};
use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};
use rand_chacha::ChaCha8Rng;

/// In the order of their accounts.
pub(super) const NAMES: [&str; 6] = ["Ann", "Bob", "Cat", "Dan", "Gil", "Hal"];

/// So many of those are admins. The others can be ignored, and have a role to gain.
pub(super) const STAFF: usize = 4;

/// An account that nobody plays, so that its password can be lost.
pub(super) const ABSENTEE: &str = "Eve";

/// What players do most, and what gives the rarer commands something to work on.
const EVERYDAY: &str = "get all,get all,get all,get ITEM,drop ITEM,drop all,give ITEM to WHO,\
    give gem to WHO,give N gold to PLAYER,equip all,put gem in box,get all from box,storage add gem,\
    storage remove gem,auction gem,bid N,inbox,buy ITEM,buy mole,buy cat,attack WHO,EXIT,EXIT,west,south,\
    pack,put gem in BAG,put all in BAG,get all from BAG,open BAG,juggle,juggle take,\
    search,kit,vanish,party invite PLAYER,party accept,teleport 1,teleport 1,paz PLAYER,\
    zone reset all,delve,breach solo,breach open,breach join 1,character create fay,\
    character change fay,character change PLAYER,character hire fay,look,north,=2";

/// The ways to put words in front of `{b}`.
pub(super) const SPEECH: &str = "say {words},shout {words},emote {words},tell {b} {words},\
    sayto {b} {words},broadcast {words},pchat {words},ask grocer about {words},\
    scribe note {words},scribe sign {words},set description {words}";

const MINIGAMES: &str = "descend,yes,1,2,attack,attack,block,abandon,leave,leave,x,start,pass,pass,\
    commit 1,commit 2,hint,abandon for good,say TEXT";

/// What each of the help's capitalised words may stand for.
fn meanings(word: &str) -> &'static str {
    match word {
        "ITEM" => {
            "gem,gem,2.gem,all.gem,ring,ring,all,sword,bun,potion,bow,bomb,note,acorn,tail,sack,sack,pie"
        }
        "WHO" => "ann,bob,cat,dan,gil,imp,imp,2.imp,rat,mole,grocer,self",
        "THING" | "CORPSE" => "gem,imp,box,corpse,east,note,bob",
        "PLAYER" => "Ann,Bob,Cat,Dan,Eve,Gil",
        "NAME" => "Ann,Bob,Eve,Fay,Fay,Burrow,Town,box,imp",
        // The players log in by their names, so only routines really rename them.
        "NEWNAME" => "Ann,Bob,imp,north,x",
        "EXIT" | "DIRECTION" | "BACK" => "east,east,west,north,south,up,down,hatch,causeway",
        "CONTAINER" => "box,box,chest",
        "BAG" => "sack,sack,2.sack,pie,coffer",
        "N" | "M" | "PERCENT" | "LINES" | "BITS" => "1,2,3,10,32,0,-1,99999999999999999999",
        "ID" | "LEVEL" => "1,2,3,4,5",
        "ROOM" | "ROOMID" | "WHERE" | "PLACE" => "1,1,2,3,4,5,6,77,1000000001",
        "ROLE" => "player,builder,admin",
        "RACE" => "human,elf,vermin,imp",
        "SPELL" => "zap",
        "SKILL" => "search,cast,brawling",
        "STAT" => "speed,vitality",
        "TOKEN" => "1-start,1-end,-1",
        "PERIOD" | "DURATION" => "3 rounds,1 hour",
        "ADDRESS" => "203.0.113.9",
        "COMMAND" => "look,get all,drop gem",
        _ => "look,get all,hello there,<ansi fg=\"red\">é,{hp} %s; quit,\"x\"",
    }
}

pub(super) fn pick<'a>(list: &'a str, separator: char, random: &mut ChaCha8Rng) -> &'a str {
    Vec::from_iter(list.split(separator)).choose(random).unwrap()
}

/// Keeps or drops each `[part]`, picks one of each `a|b`, and fills in each `WORD`.
pub(crate) fn fill(form: &str, random: &mut ChaCha8Rng) -> String {
    let mut kept = String::new();
    for part in form.split('[') {
        let (optional, rest) = part.split_once(']').unwrap_or(("", part));
        kept.extend([if random.random() { optional } else { "" }, rest]);
    }
    let words = Vec::from_iter(kept.split_whitespace().map(|it| pick(it, '|', random)));
    let chosen = words.join(" ");
    let runs = chosen.as_bytes().chunk_by(|a, b| a.is_ascii_uppercase() == b.is_ascii_uppercase());
    runs.map(|run| str::from_utf8(run).unwrap())
        .map(|run| match run.starts_with(|it: char| it.is_ascii_uppercase()) {
            true => pick(meanings(run), ',', random),
            false => run,
        })
        .collect()
}

/// Deals every form of every command before any comes again.
#[derive(Default)]
pub(super) struct Deck(Vec<Usage>);

impl Deck {
    /// Mobs are made to run theirs by an admin's `command`.
    pub(super) fn deal(&mut self, random: &mut ChaCha8Rng) -> (Usage, String) {
        if self.0.is_empty() {
            self.0.extend(usages(crate::harness::GAMES));
            self.0.shuffle(random);
        }
        let usage = self.0.pop().unwrap();
        let line = match usage.name {
            "resetpassword" => format!("resetpassword {ABSENTEE}"),
            _ if usage.is_for_mobs => {
                format!(
                    "command {} {}",
                    pick("imp,rat,mole,grocer", ',', random),
                    fill(usage.form, random)
                )
            }
            _ => fill(usage.form, random),
        };
        (usage, line)
    }

    /// For one that did not reach its command.
    pub(super) fn put_back(&mut self, usage: Usage) {
        self.0.insert(self.0.len() / 2, usage);
    }
}

pub(super) fn everyday(random: &mut ChaCha8Rng) -> String {
    fill(pick(EVERYDAY, ',', random), random)
}

pub(super) fn in_minigame(random: &mut ChaCha8Rng) -> String {
    fill(pick(MINIGAMES, ',', random), random)
}
