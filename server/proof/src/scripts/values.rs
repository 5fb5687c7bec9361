//! The values that each term may have, at any time in any run.

use std::{collections::BTreeSet, rc::Rc, sync::LazyLock};

use chitter_game::{
    api::rows,
    script::{Parameter, Receiver, Type},
    vocabulary::ScriptKind,
};
use rustc_hash::FxHashSet;

use super::{
    Reader,
    program::{Atom, Call, Term, TermId, UNKNOWN},
};
use crate::acts::ANYTHING;

pub(super) type Values = Rc<BTreeSet<Atom>>;

/// Past these limits a value is unknown, which keeps a large script quick to read.
const MOST_VALUES: usize = 1000;
const DEEPEST: usize = 60;

static API_NAMES: LazyLock<FxHashSet<&str>> =
    LazyLock::new(|| rows().iter().map(|it| it.signature.name).collect());

impl Atom {
    /// The text that it gives when it is joined to another, with a hole if that is not known.
    pub(super) fn text(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Int(number) => number.to_string(),
            Self::Null => "undefined".to_owned(),
            _ => ANYTHING.to_owned(),
        }
    }

    pub(super) fn is_falsy(&self) -> bool {
        matches!(self, Self::Null | Self::Bool(false) | Self::Int(0))
            || matches!(self, Self::Text(text) if text.is_empty())
    }

    /// Whether it stands for a list of its like too.
    fn is_plural(&self) -> bool {
        matches!(self, Self::Player | Self::Counted | Self::Found | Self::Exit)
    }
}

impl Reader<'_> {
    pub(super) fn values(&mut self, term: TermId) -> Values {
        let unknown = || Rc::new(BTreeSet::from([Atom::Unknown]));
        if let Some(known) = self.values.get(&term) {
            return known.clone();
        } else if self.depth == DEEPEST {
            return unknown();
        }
        // A value that depends on itself, as a counter does, finds this.
        self.values.insert(term, unknown());
        self.depth += 1;
        let found = BTreeSet::from_iter(self.work_out(term));
        self.depth -= 1;
        let found = if found.len() > MOST_VALUES { unknown() } else { Rc::new(found) };
        self.values.insert(term, found.clone());
        found
    }

    /// Whether a term is always this, if it is anything.
    pub(super) fn is_only(&mut self, term: TermId, atom: &Atom) -> bool {
        let values = self.values(term);
        values.contains(atom) && values.iter().all(|it| it == atom || *it == Atom::Null)
    }

    fn union(&mut self, terms: impl IntoIterator<Item = TermId>) -> Vec<Atom> {
        let mut all = BTreeSet::new();
        for term in terms {
            all.extend(self.values(term).iter().cloned());
            if all.len() > MOST_VALUES {
                return vec![Atom::Unknown];
            }
        }
        Vec::from_iter(all)
    }

    fn map(&mut self, term: TermId, change: impl Fn(&Atom) -> Atom) -> Vec<Atom> {
        self.values(term).iter().filter(|it| **it != Atom::Null).map(change).collect()
    }

    fn work_out(&mut self, term: TermId) -> Vec<Atom> {
        let program = self.program;
        match program.terms[term] {
            Term::Atom(ref atom) => vec![atom.clone()],
            Term::Variable(scope, ref name) if program.is_followed(scope, name) => {
                self.union(program.definitions_of(scope, name).map(|(_, value)| value))
            }
            Term::Variable(..) => vec![Atom::Unknown],
            Term::Parameter(function, place) => self.parameter(function, place),
            Term::Table(_) => vec![Atom::Table(term)],
            Term::Entry(table, ref key) => self.entry(table, key.as_deref()),
            Term::Call(call) => self.result(&program.calls[call]),
            Term::Sum(left, right) => self.sum(left, right),
            Term::Minus(number) => self.map(number, |it| match it {
                Atom::Int(number) => Atom::Int(number.saturating_neg()),
                _ => Atom::Unknown,
            }),
            Term::Not(_) | Term::Comparison(_) => vec![Atom::Bool(false), Atom::Bool(true)],
            Term::And(one, other) | Term::Or(one, other) | Term::Choice(_, one, other) => {
                self.union([one, other])
            }
        }
    }

    fn parameter(&mut self, function: usize, place: usize) -> Vec<Atom> {
        let name = &self.program.functions[function].name;
        let uses = self.program.uses.get(name).into_iter().flatten();
        let mut values = self.union(uses.filter_map(|(_, arguments)| arguments.get(place)));
        let given = self.kind.hook(name).and_then(|hook| hook.params.get(place));
        values.push(given.map_or(Atom::Null, |it| given_to_hook(self.kind, name, it)));
        values
    }

    fn sum(&mut self, left: TermId, right: TermId) -> Vec<Atom> {
        let (left, mut right) = (self.values(left), self.values(right));
        // The start of a line says which command it is, so it is the end that is given up.
        if left.len() * right.len() > MOST_VALUES {
            right = self.values(UNKNOWN);
        }
        let pairs = left.iter().flat_map(|left| right.iter().map(move |right| (left, right)));
        Vec::from_iter(pairs.map(|pair| match pair {
            (Atom::Int(left), Atom::Int(right)) => Atom::Int(left.saturating_add(*right)),
            (Atom::Null, Atom::Int(number)) | (Atom::Int(number), Atom::Null) => Atom::Int(*number),
            (Atom::Text(_), _) | (_, Atom::Text(_)) => Atom::Text(pair.0.text() + &pair.1.text()),
            _ => Atom::Unknown,
        }))
    }

    /// The values of a table's entry with this key, or of any.
    pub(super) fn entry(&mut self, table: TermId, key: Option<&str>) -> Vec<Atom> {
        let (program, mut values, mut terms) = (self.program, Vec::new(), BTreeSet::new());
        let is_index = key.is_none_or(|it| it.parse::<i64>().is_ok());
        let key = key.filter(|_| !(is_index && program.shuffles));
        let fits =
            |own: &Option<String>| key.zip(own.as_deref()).is_none_or(|(key, own)| key == own);
        for atom in self.values(table).iter().filter(|it| **it != Atom::Null) {
            values.push(match (atom, key) {
                _ if program.is_opaque => Atom::Unknown,
                (&Atom::Table(table), _) => {
                    let Term::Table(entries) = &program.terms[table] else { continue };
                    terms.extend(entries.iter().filter(|it| fits(&it.0)).map(|it| it.1));
                    // A key that the script never writes may be JavaScript's own, as `length` is.
                    let keys = entries.iter().map(|it| &it.0);
                    let mut keys = keys.chain(program.stores.iter().map(|it| &it.key));
                    let is_own =
                        is_index || key != Some("length") && keys.any(|it| it.as_deref() == key);
                    if is_own { Atom::Null } else { Atom::Unknown }
                }
                (Atom::Event, Some("item")) => Atom::Gift,
                (Atom::Gift, Some("ItemId")) => Atom::GiftId,
                (Atom::Exit, Some("Name")) => Atom::ExitName,
                (Atom::Foreign, _) => Atom::Foreign,
                _ if is_index && atom.is_plural() => atom.clone(),
                _ => Atom::Unknown,
            });
            for store in program.stores.iter().filter(|it| fits(&it.key)) {
                let tables = self.values(store.table);
                // A computed key in an unknown table is not taken to change the game's own records.
                let may_be_it =
                    matches!(atom, Atom::Table(_)) || key.is_some() && store.key.is_some();
                if tables.contains(atom) || may_be_it && tables.contains(&Atom::Unknown) {
                    terms.insert(store.value);
                }
            }
        }
        values.extend(self.union(terms));
        values
    }

    fn result(&mut self, call: &Call) -> Vec<Atom> {
        if let Some(function) = self.program.callee(call) {
            let mut values = self.union(function.returns.iter().map(|&(_, value)| value));
            values.push(Atom::Null);
            return values;
        }
        let (name, first) = (self.program.api_name(call), call.arguments.get(0).unwrap_or(UNKNOWN));
        match (name.unwrap_or_default(), call.target) {
            (name, Some(target)) => self.result_of_method(name, target),
            ("GetUser", _) => vec![Atom::Player],
            ("GetRoom", _) => self.map(first, |id| match *id {
                Atom::Int(id) => Atom::Room(id),
                Atom::HereId => Atom::Here,
                _ => Atom::Unknown,
            }),
            (
                "CreateItem"
                | "CreateInstancesFromRoomIds"
                | "CreateInstancesFromZone"
                | "CreateEmptyRoomInstances"
                | "UtilLocateUser",
                _,
            ) => vec![Atom::Counted],
            ("String", _) => self.map(first, |it| Atom::Text(it.text())),
            ("Number" | "parseInt", _) if call.arguments.get(1).is_none() => {
                self.map(first, |it| it.text().parse().map_or(Atom::Unknown, Atom::Int))
            }
            _ => vec![Atom::Unknown],
        }
    }

    fn result_of_method(&mut self, name: &str, target: TermId) -> Vec<Atom> {
        let is_remote = self.is_remote;
        match name {
            "GetPlayers" => vec![Atom::Player],
            "GetExits" => vec![Atom::Exit],
            "ItemId" => vec![Atom::ItemId],
            "GiveLoot" | "SpawnLoot" => vec![Atom::Counted],
            "GetBackpackItems" | "FindInBackpack" | "GetWornItems" | "GetWornItem"
            | "FindOnBody" | "GetItems" | "GetStashItems" | "FindItem" | "GetContents" => {
                self.map(target, |owner| match owner {
                    Atom::Player => Atom::Counted,
                    _ => Atom::Found,
                })
            }
            "RoomId" | "RoomIdSource" | "GetRoomId" => self.map(target, |it| match *it {
                Atom::Room(id) => Atom::Int(id),
                Atom::Player => Atom::Counted,
                Atom::Here | Atom::Subject => Atom::HereId,
                // Any other room has come from afar, perhaps by way of what a script has stored.
                _ if is_remote || name != "GetRoomId" => Atom::Unknown,
                _ => Atom::HereId,
            }),
            "at" | "find" | "pop" | "shift" => self.entry(target, None),
            "filter" | "reverse" | "slice" | "sort" => self.map(target, |it| match it {
                _ if it.is_plural() || matches!(it, Atom::Table(_)) => it.clone(),
                _ => Atom::Unknown,
            }),
            _ if API_NAMES.contains(name) => vec![Atom::Foreign],
            _ => vec![Atom::Unknown],
        }
    }
}

fn given_to_hook(kind: ScriptKind, hook: &str, parameter: &Parameter) -> Atom {
    let has_subject = matches!(kind, ScriptKind::Buff | ScriptKind::Spell);
    match (parameter.kind.receiver(), parameter.name().as_str()) {
        _ if matches!(parameter.kind, Type::Mob) => Atom::Subject,
        (Some(Receiver::Actor), "user") => Atom::Player,
        (Some(Receiver::Actor), "actor") if has_subject => Atom::Subject,
        (Some(Receiver::Room), _) => Atom::Here,
        (Some(Receiver::Item), _) => Atom::Found,
        (None, "event") if matches!(hook, "onGive" | "onShow") => Atom::Event,
        (None, "event") => Atom::Foreign,
        _ => Atom::Unknown,
    }
}
