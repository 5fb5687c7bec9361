//! What a script's calls of the API may do.

use std::sync::LazyLock;

use chitter_content::{ScriptOwner, references::Span};
use chitter_game::{
    api::{Row, Tag, rows},
    script::{Meaning, Receiver, Type},
};
use rustc_hash::FxHashMap;

use super::{
    Deed, Reader,
    conditions::{Audience, Condition},
    program::{Arguments, Atom, Call, GuardId, TOP, TermId, UNKNOWN},
};
use crate::acts::{self, ANYTHING, Act, HOLE, Habit};

/// The functions that take an id, and yet bring nothing about. Every other function is taken to
/// supply what it is given the id of, so that a new one cannot make a proof wrong.
const HARMLESS: &[&str] = &[
    "Count",
    "CountItems",
    "GetItemsLeft",
    "GetMap",
    "GetMobKills",
    "GetMobs",
    "GetMobsLeft",
    "GetRoom",
    "GetSkillLevel",
    "GetZoneVisitProgress",
    "HasBuff",
    "HasItemId",
    "HasQuest",
    "IsInRoom",
    "MarkVisitedRoom",
    "MarkVisitedZone",
    "MissingQuest",
    "RemoveBuff",
    "RemoveTemporaryExit",
    "ResetZone",
    "SendRoomExitsMessage",
    "SendRoomMessage",
    "SetTameMastery",
];

static BY_NAME: LazyLock<FxHashMap<&str, Vec<&Row>>> = LazyLock::new(|| {
    let mut by_name = FxHashMap::<_, Vec<_>>::default();
    let wanted = |row: &&Row| !HARMLESS.contains(&row.signature.name) && !row.calls_each_member();
    for row in rows().iter().filter(wanted) {
        by_name.entry(row.signature.name).or_default().push(row);
    }
    by_name
});

/// One call of one of the API's functions.
struct Use<'a> {
    row: &'static Row,
    /// What it is called on, which is unknown for a global.
    target: TermId,
    arguments: &'a Arguments,
    guard: GuardId,
    at: Span,
}

impl Reader<'_> {
    pub(super) fn find_deeds(&mut self) {
        let program = self.program;
        for call in &program.calls {
            let Call { target, ref arguments, guard, at, .. } = *call;
            for row in self.rows_called(call) {
                self.follow(&Use { row, target: target.unwrap_or(UNKNOWN), arguments, guard, at });
            }
        }
        // A function that is named without being called may be called later, with anything.
        let bare = program.calls.iter().filter(|it| program.is_opaque && it.target.is_none());
        let bare = bare.filter_map(|call| Some((program.name_of(call)?, call.at)));
        for (name, at) in program.mentions.iter().map(|(name, &at)| (&**name, at)).chain(bare) {
            for &row in BY_NAME.get(name).into_iter().flatten() {
                let arguments = &Arguments::UNKNOWN;
                self.follow(&Use { row, target: UNKNOWN, arguments, guard: TOP, at });
            }
        }
    }

    fn rows_called(&mut self, call: &Call) -> Vec<&'static Row> {
        let is_method = |row: &&Row| row.receiver.is_some() == call.target.is_some();
        if let Some(name) = self.program.name_of(call) {
            return BY_NAME.get(name).into_iter().flatten().copied().filter(is_method).collect();
        }
        let targets = self.values(call.target.unwrap_or(UNKNOWN));
        if targets.iter().all(|it| matches!(it, Atom::Table(_) | Atom::Null)) {
            return Vec::new();
        }
        let names = Vec::from_iter(self.values(call.name).iter().map(Atom::text));
        let fits = |row: &&Row| {
            BY_NAME.contains_key(row.signature.name)
                && names.iter().any(|name| acts::fits(name, row.signature.name))
        };
        rows().iter().filter(is_method).filter(fits).collect()
    }

    fn follow(&mut self, call: &Use) {
        let is_bag = call.row.receiver == Some(Receiver::Item);
        let may_mean_open = |it: &Atom| !matches!(it, Atom::Bool(true) | Atom::Text(_));
        match call.row.signature.name {
            "GetMob" if !self.may_be(call, 1, |it| !it.is_falsy()) => return,
            "SetLocked" | "SetClosed" if is_bag && self.may_be(call, 0, may_mean_open) => {
                self.add(call, Act::OpenBags, "");
            }
            "SetLocked"
                if self.may_be(call, 0, |it| !matches!(it, Atom::Bool(_)))
                    && self.may_be(call, 1, |it| *it != Atom::Bool(true)) =>
            {
                self.add_named(call, Act::Unlock, 0);
            }
            "SetDoorState" if self.may_be(call, 1, |it| it.text() != "locked") => {
                self.add_named(call, Act::Unlock, 0);
            }
            "Unlock" => self.add(call, Act::UnlockContainers, ""),
            "TakeItem" | "DestroyItem" | "RemoveItem" | "Destroy" => {
                self.add(call, Act::BreakBags, "");
            }
            "SetTempData" | "SetPermData" | "SetMiscCharacterData" => {
                self.add_named(call, Act::Data, 0);
            }
            "LearnSpell" => self.add_named(call, Act::Spell, 0),
            "AddMutator" => self.add_named(call, Act::Mutator, 0),
            "SetFlag" => self.add(call, Act::EndPeace, ""),
            // A charmed mob hurries to its master from anywhere.
            "MoveRoom" | "CharmSet" => self.add_habit(call, Habit::Jumps),
            _ if call.row.tags.contains(&Tag::AddsExit) => self.add(call, Act::Outlet, ""),
            _ => {}
        }
        for (place, parameter) in call.row.signature.params.iter().enumerate() {
            let Some(meaning) = parameter.kind.meaning() else { continue };
            let is_rest = matches!(parameter.kind, Type::Rest(_));
            let last = if is_rest { call.arguments.placed.len().max(place) } else { place };
            for argument in (place..=last).filter_map(|place| call.arguments.get(place)) {
                for atom in self.listed_values(argument, is_rest) {
                    self.follow_argument(call, meaning, &atom);
                }
            }
        }
    }

    /// An argument's values, with the entries of a list in its place if the function takes lists.
    fn listed_values(&mut self, argument: TermId, takes_lists: bool) -> Vec<Atom> {
        let mut all = Vec::from_iter(self.values(argument).iter().cloned());
        if takes_lists && all.iter().any(|it| matches!(it, Atom::Table(_))) {
            all.retain(|it| !matches!(it, Atom::Table(_)));
            all.extend(self.entry(argument, None));
        }
        all.retain(|it| *it != Atom::Null);
        all
    }

    fn follow_argument(&mut self, call: &Use, meaning: Meaning, atom: &Atom) {
        let sees_inside =
            || self.program.names_any(&["GetContainer", "GetContainers", "GetContents"]);
        let act = match (meaning, atom) {
            (Meaning::Item | Meaning::Room, Atom::Counted) | (Meaning::Item, Atom::GiftId) => {
                return;
            }
            (Meaning::Item, Atom::Found | Atom::ItemId) if !self.is_remote && !sees_inside() => {
                return self.add(call, Act::Lift, "");
            }
            (Meaning::Room, Atom::HereId) => {
                return match self.owner {
                    ScriptOwner::Room(room) => self.add(call, Act::Room, &room.to_string()),
                    _ => self.add(call, Act::Own(Habit::Summons), ""),
                };
            }
            (Meaning::Command, _) => return self.follow_command(call, atom),
            (Meaning::Mob, _) => {
                self.add(call, Act::Stray, &atom.text());
                Act::Mob
            }
            (Meaning::QuestToken, _) if call.row.signature.name == "AddQuestCount" => Act::Count,
            (Meaning::QuestToken, _) => Act::Token,
            (Meaning::Item, _) => Act::Item,
            (Meaning::Room, _) => Act::Room,
            (Meaning::Zone, _) => Act::Zone,
            (Meaning::Buff, _) => Act::Buff,
            (Meaning::Loot, _) => Act::Table,
            (Meaning::Skill, _) => Act::Skill,
            _ => return,
        };
        self.add(call, act, &atom.text());
    }

    fn follow_command(&mut self, call: &Use, line: &Atom) {
        // A player who is made to type something can do no more than by typing it.
        if self.is_only(call.target, &Atom::Player) {
            return;
        } else if *line == Atom::ExitName {
            return self.add_habit(call, Habit::Walks);
        }
        let (line, program) = (line.text(), self.program);
        let mut found = acts::of_commands(&line, self.aliases);
        // A player's words cannot start another command, but the script's own can.
        if line.contains(HOLE) {
            let tails = program.mentions.keys().filter_map(|text| text.split_once(';'));
            let tails = tails.flat_map(|(_, tail)| acts::of_commands(tail, self.aliases));
            found.extend(tails.filter(|(act, _)| matches!(act, Act::Token | Act::Room)));
        }
        for (act, name) in found {
            match act {
                Act::Own(habit) => self.add_habit(call, habit),
                _ => self.add(call, act, &name),
            }
        }
    }

    fn may_be(&mut self, call: &Use, place: usize, fits: impl Fn(&Atom) -> bool) -> bool {
        match call.arguments.get(place) {
            Some(argument) => self.values(argument).iter().any(fits),
            None => fits(&Atom::Null),
        }
    }

    fn add_named(&mut self, call: &Use, act: Act, place: usize) {
        match call.arguments.get(place) {
            Some(name) => self.values(name).iter().for_each(|it| self.add(call, act, &it.text())),
            None => self.add(call, act, ANYTHING),
        }
    }

    fn add_habit(&mut self, call: &Use, habit: Habit) {
        if !self.is_only(call.target, &Atom::Player) {
            self.add(call, Act::Own(habit), "");
            if !self.is_only(call.target, &Atom::Subject) {
                self.add(call, Act::Others(habit), "");
            }
        }
    }

    fn add(&mut self, call: &Use, act: Act, name: &str) {
        let is_on_own = [Atom::Here, Atom::Subject].iter().any(|it| self.is_only(call.target, it));
        let audience = match act {
            // The mobs that such a script finds while a player is there have been met already.
            Act::Others(_) if !self.is_remote => Audience::Nobody,
            Act::Item | Act::Lift | Act::Table | Act::Mob | Act::Token | Act::Count | Act::Room
                if is_on_own || !self.is_remote =>
            {
                // A mob's portal leads both ways, whoever sees it open.
                let is_command = call.row.signature.name.starts_with("Command");
                if act == Act::Room && is_command { Audience::Any } else { Audience::Player }
            }
            _ => Audience::Any,
        };
        let when = self.node(Condition::Runs(call.guard, audience));
        let targets = self.values(call.target);
        let rooms =
            targets.iter().filter(|it| **it != Atom::Null).map(|it| match (it, self.owner) {
                (&Atom::Room(id), _) => Some(id),
                (Atom::Here, ScriptOwner::Room(id)) => Some(id.0),
                _ => None,
            });
        let rooms = match Option::<Vec<_>>::from_iter(rooms).filter(|it| !it.is_empty()) {
            Some(rooms) => rooms.into_iter().map(Some).collect(),
            None => vec![None],
        };
        let deed = |room| Deed { act, name: name.to_owned(), room, when, at: call.at };
        self.reading.deeds.extend(rooms.into_iter().map(deed));
    }
}
