//! A world as rules: what each thing that may happen needs.
//!
//! The rules are generous. Nothing is ever used up, every fight is won, every chance comes off, and
//! what one player can do counts for all. So what does not follow from them can never happen.

mod data;
mod deeds;
mod escapes;
mod goods;
mod locks;
mod mobs;
mod places;
mod powers;
mod quests;
mod scripted;

use std::collections::{BTreeMap, BTreeSet};

use chitter_content::{Content, Loaded, MobId, QuestId, Rules, ScriptOwner};
use rustc_hash::FxHashSet;

pub(crate) use self::{
    goods::{Goods, Supply},
    locks::Lock,
    mobs::Casting,
    quests::Grant,
    scripted::{Absent, Test},
};
use crate::{
    acts::Act,
    fact::{Fact, Role},
    logic::{Basis, Logic},
};

pub(crate) struct Model<'a> {
    pub content: &'a Content,
    pub rules: &'a Rules,
    pub logic: Logic<'a>,
    /// The owners of the scripts, which facts borrow.
    owners: FxHashSet<&'a ScriptOwner>,
    pub roles: Vec<Casting<'a>>,
    /// The role of each mob as its file has it.
    plain_roles: BTreeMap<MobId, Role>,
    /// Each lock, by the fact that it is opened.
    pub locks: BTreeMap<Fact<'a>, Lock<'a>>,
    pub supplies: Vec<Supply<'a>>,
    /// The steps whose tokens something gives.
    granted: BTreeSet<(QuestId, usize)>,
    pub grants: Vec<Grant<'a>>,
    pub tests: Vec<Test<'a>>,
    pub absent: Vec<Absent>,
    pub data: data::Data<'a>,
    /// The fact that stands for each deed on a computed name, so that its rules are added once.
    patterns: BTreeMap<(Act, String, Option<i32>), Fact<'a>>,
    /// Some script can reset a zone, or erase a quest, and so bring back what comes only once.
    can_rewind: bool,
    nodes: usize,
}

impl<'a> Model<'a> {
    pub(crate) fn of(world: &'a Loaded) -> Self {
        let rewinds = ["ResetZone", "ClearQuestToken", "GiveQuest('-", "GiveQuest(\"-"];
        let mut scripts = world.content.scripts.values();
        let mut model = Self {
            content: &world.content,
            rules: &world.rules,
            logic: Logic::default(),
            owners: world.content.scripts.keys().collect(),
            roles: Vec::new(),
            plain_roles: BTreeMap::new(),
            locks: BTreeMap::new(),
            supplies: Vec::new(),
            granted: BTreeSet::new(),
            grants: Vec::new(),
            tests: Vec::new(),
            absent: Vec::new(),
            data: data::Data::default(),
            patterns: BTreeMap::new(),
            can_rewind: scripts.any(|it| rewinds.iter().any(|call| it.source.contains(call))),
            nodes: 0,
        };
        // Most rooms are reached at once, and the rules about them then cost next to nothing.
        model.add_exits();
        model.add_roles();
        model.add_rooms();
        model.add_items();
        model.add_mobs();
        model.add_powers();
        model.add_scripts();
        model.add_data();
        model.add_quests();
        model.add_keys();
        model.add_escapes();
        model
    }

    pub(crate) fn holds(&self, fact: Fact<'a>) -> bool {
        self.logic.holds(fact)
    }

    fn rule(&mut self, head: Fact<'a>, needs: &[Fact<'a>]) {
        self.logic.add(head, needs, Basis::Engine);
    }

    fn loophole(&mut self, head: Fact<'a>, needs: &[Fact<'a>]) {
        self.logic.add(head, needs, Basis::Loophole);
    }

    fn new_node(&mut self) -> Fact<'a> {
        self.nodes += 1;
        Fact::Node(self.nodes - 1)
    }
}
