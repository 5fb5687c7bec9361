//! Decides what to warn of.
//!
//! Each thing that should be possible and is not is followed back to one cause. That cause is
//! reported, and is then taken to be mended, so that whatever else it prevented gets no warning.

mod cures;
mod doors;
mod excuses;
mod places;
mod slips;
mod wording;

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use chitter_content::{
    Diagnostic, ItemId, Loaded, Quest, QuestId, QuestToken, Severity, WorldFiles, references::Kind,
};
use chitter_text::printable;

use self::{excuses::Excuses, places::Places, wording::Wording};
use crate::{
    Impossible, Supplier,
    blame::{Link, Trail},
    fact::Fact,
    logic::Basis,
    model::{Goods, Model},
};

/// What a warning is about.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Topic<'a> {
    Lock(Fact<'a>),
    Quest(QuestId),
    /// A step that players can only skip.
    Step(QuestId),
    /// The key to a lock that players get past without it.
    Key(Fact<'a>),
    Test,
    /// What a recipe or a trade takes for this item.
    Price(ItemId),
}

impl Topic<'_> {
    fn code(self) -> &'static str {
        match self {
            Self::Lock(_) => doors::CODE,
            Self::Quest(_) => "impossible-quest",
            Self::Step(_) => "skipped-step",
            Self::Key(_) | Self::Price(_) => "unsupplied-item",
            Self::Test => "impossible-test",
        }
    }
}

pub(crate) struct Review<'a> {
    model: Model<'a>,
    /// The loader's warnings that play may disprove.
    pub unproved: BTreeSet<&'a Diagnostic>,
    places: Places<'a>,
    excuses: Excuses<'a>,
    /// The locks, by the fact that a player stands before them.
    locks: BTreeMap<Fact<'a>, Vec<Fact<'a>>>,
    /// The locks that players have come to, and that have yet to be looked at.
    met: VecDeque<Fact<'a>>,
    reviewed: BTreeSet<Topic<'a>>,
    found: Vec<Diagnostic>,
}

impl<'a> Review<'a> {
    pub(crate) fn new(model: Model<'a>, world: &'a Loaded, files: &'a WorldFiles) -> Self {
        let (mut locks, mut met) = (BTreeMap::<_, Vec<_>>::new(), VecDeque::new());
        for (&open, lock) in model.locks.iter().filter(|it| !model.holds(*it.0)) {
            match model.holds(lock.approach) {
                true => met.push_back(open),
                false => locks.entry(lock.approach).or_default().push(open),
            }
        }
        let doors = doors::judge(world, &model);
        let unproved = doors.iter().filter(|it| it.1.is_none()).map(|it| it.0).collect();
        let reported = doors.iter().filter_map(|it| it.1).collect();
        let (places, excuses) =
            (Places::new(&world.content, files), Excuses::new(world, files, reported));
        Self {
            model,
            unproved,
            places,
            excuses,
            locks,
            met,
            reviewed: BTreeSet::new(),
            found: Vec::new(),
        }
    }

    /// Why nobody can finish a quest, if nobody can.
    pub(crate) fn impossible(&self, quest: &Quest) -> Option<Impossible> {
        let end = quest.position(QuestToken::END).map(|it| Fact::At(quest.id, it));
        let aims = [Fact::Started(quest.id), end.unwrap_or(Fact::Finished(quest.id))];
        let aim = aims.into_iter().find(|&it| !self.model.holds(it))?;
        let trail = Trail::from(&self.model.logic, from_quest(quest, aim));
        let (file, at) = self.places.of(&self.model, &trail);
        let (mut why, mut place) = (Wording(&self.model).why(&trail, false), (file, at.line));
        if let Some(lost) = self.lost_grant(&trail) {
            why +=
                &format!("; {} may be meant to, but `chitter check` finds fault with it", lost.0);
            place = lost;
        }
        let mut positions = 0..quest.steps.len();
        Some(Impossible {
            why: printable(&why),
            file: place.0.to_owned(),
            line: place.1,
            last_possible: positions.rfind(|&it| self.model.holds(Fact::At(quest.id, it))),
        })
    }

    /// The line of a faulty file that seems meant to grant the step at the end of a trail.
    fn lost_grant(&self, trail: &Trail<'a>) -> Option<(&'a str, u32)> {
        let (Fact::At(id, position), None) = (trail.last(), trail.circle) else { return None };
        self.excuses.lost_grant(id, position)
    }

    pub(crate) fn warnings(mut self) -> Vec<Diagnostic> {
        if self.excuses.start_is_in_doubt() {
            return Vec::new();
        }
        self.review_locks();
        for &quest in self.model.content.quests.keys() {
            self.review(Topic::Quest(quest));
            self.review_locks();
        }
        self.review_keys();
        for place in 0..self.model.tests.len() {
            let test = &self.model.tests[place];
            if self.model.holds(test.when) {
                let basis = Basis::Test(test.script, test.at);
                self.demand(Topic::Test, Link { fact: test.fact, basis });
            }
        }
        self.review_prices();
        self.found.sort();
        self.found
    }

    fn review_locks(&mut self) {
        while let Some(open) = self.met.pop_front() {
            let lock = &self.model.locks[&open];
            if !lock.is_idle && !lock.exit.is_some_and(|it| self.model.holds(Fact::Room(it.to))) {
                self.review(Topic::Lock(open));
            }
        }
    }

    fn review_keys(&mut self) {
        for open in Vec::from_iter(self.model.locks.keys().copied()) {
            let lock = &self.model.locks[&open];
            let is_keyed = lock.keys.iter().any(|&it| self.model.holds(Fact::Held(it)));
            if let Some(&key) = lock.keys.first().filter(|_| !is_keyed && !lock.is_scripted) {
                let link = Link { fact: Fact::Held(key), basis: Basis::Lock(open) };
                self.demand(Topic::Key(open), link);
            }
        }
    }

    fn review_prices(&mut self) {
        for place in 0..self.model.supplies.len() {
            let supply = &self.model.supplies[place];
            let (made, basis) = match (supply.goods, &supply.source.supplier) {
                (Goods::Item(made), Supplier::Recipe(it)) => (made, Basis::File(Kind::Room, it.0)),
                (Goods::Item(made), Supplier::Shop(it)) => (made, Basis::File(Kind::Mob, it.0)),
                _ => continue,
            };
            let is_item = |it: &Fact| matches!(it, Fact::Held(_) | Fact::Seen(_));
            let (price, rest): (Vec<_>, Vec<_>) = supply.needs.iter().copied().partition(is_item);
            if rest.iter().all(|&it| self.model.holds(it)) {
                price
                    .into_iter()
                    .for_each(|fact| self.demand(Topic::Price(made), Link { fact, basis }));
            }
        }
    }

    /// Looks at a lock or a quest, unless that has been done.
    fn review(&mut self, topic: Topic<'a>) {
        if !self.reviewed.insert(topic) {
            return;
        }
        match topic {
            Topic::Lock(fact) => self.demand(topic, Link { fact, basis: Basis::Lock(fact) }),
            Topic::Quest(id) => {
                let quest = &self.model.content.quests[&id];
                let last =
                    quest.position(QuestToken::END).unwrap_or(quest.steps.len().saturating_sub(1));
                self.demand(topic, from_quest(quest, Fact::Started(id)));
                self.demand(topic, from_quest(quest, Fact::At(id, last)));
                for position in quest.first_position()..last {
                    self.demand(Topic::Step(id), from_quest(quest, Fact::At(id, position)));
                }
            }
            _ => {}
        }
    }

    /// Reports and mends one cause after another, until the link's fact holds.
    fn demand(&mut self, topic: Topic<'a>, first: Link<'a>) {
        while !self.model.holds(first.fact) {
            let trail = Trail::from(&self.model.logic, first);
            // A warning is best about the lock or the quest that is nearest to its cause.
            let mut topics = trail.links.iter().rev().filter_map(|it| topic_of(it.fact));
            let nearest = topics.next().filter(|it| !self.reviewed.contains(it));
            match nearest.filter(|_| trail.circle != Some(0)) {
                Some(nearest) => self.review(nearest),
                None => self.report_and_mend(topic, &trail),
            }
        }
    }

    fn report_and_mend(&mut self, topic: Topic<'a>, trail: &Trail<'a>) {
        let wording = Wording(&self.model);
        let is_excused = self.excuses.cover(&self.model, &self.places, topic, trail);
        let mut warning = (!is_excused).then(|| {
            let (file, at) = self.places.of(&self.model, trail);
            Diagnostic {
                severity: Severity::Warning,
                code: topic.code(),
                file: file.to_owned(),
                line: at.line,
                column: at.column,
                length: at.length,
                message: wording.message(topic, trail),
                help: printable(&match self.lost_grant(trail) {
                    Some((file, line)) => format!(
                        "line {line} of {file} may be meant to; see the warning about that file"
                    ),
                    None => wording.cure(trail),
                }),
                subject: None,
            }
        });
        let mut lost = BTreeSet::new();
        for fact in self.mend(trail.culprit()) {
            self.met.extend(self.locks.remove(&fact).unwrap_or_default());
            if let Fact::At(quest, position) = fact
                && self.model.content.quests[&quest].position(QuestToken::END) == Some(position)
                && topic != Topic::Quest(quest)
            {
                lost.insert(quest);
            }
        }
        if let Some(warning) = &mut warning {
            warning.message = printable(&(warning.message.clone() + &wording::losses(&lost)));
        }
        self.found.extend(warning);
    }

    /// Takes a fault to be mended, and gives all that follows.
    fn mend(&mut self, culprit: Fact<'a>) -> Vec<Fact<'a>> {
        let alike = match culprit {
            // One warning has named all the steps of this quest that nothing grants.
            Fact::At(quest, position) if self.model.ungranted(quest).any(|it| it == position) => {
                self.model.ungranted(quest).map(|it| Fact::At(quest, it)).collect()
            }
            Fact::Held(item) | Fact::Made(item) => vec![Fact::Held(item), Fact::Made(item)],
            _ => Vec::new(),
        };
        alike.into_iter().chain([culprit]).flat_map(|it| self.model.logic.assume(it)).collect()
    }
}

fn from_quest<'a>(quest: &Quest, fact: Fact<'a>) -> Link<'a> {
    Link { fact, basis: Basis::File(Kind::Quest, quest.id.0) }
}

fn topic_of(fact: Fact) -> Option<Topic> {
    match fact {
        Fact::Open(..) | Fact::Lid(_) => Some(Topic::Lock(fact)),
        Fact::At(quest, _) => Some(Topic::Quest(quest)),
        _ => None,
    }
}
