//! Joins what is read from each script to the rest of the world.

use chitter_content::{
    BuffId, ItemId, MobId, QuestId, QuestToken, Script, ScriptOwner, references::Span,
};
use rayon::prelude::*;

use super::Model;
use crate::{
    fact::Fact,
    logic::Basis,
    scripts::{self, Need, Question, Reading},
};

/// A place where a script asks whether something has come about.
pub(crate) struct Test<'a> {
    pub fact: Fact<'a>,
    /// The fact that the script gets that far.
    pub when: Fact<'a>,
    pub script: &'a Script,
    pub at: Span,
}

/// Something that a script asks after, and that the world does not define.
#[derive(PartialEq)]
pub(crate) enum Absent {
    Item(ItemId),
    /// It is named as a message would name it.
    Other(String),
}

impl<'a> Model<'a> {
    /// The owner as the world holds it, if it has a script.
    pub(super) fn script(&self, owner: &ScriptOwner) -> Option<&'a ScriptOwner> {
        self.owners.get(owner).copied()
    }

    pub(super) fn add_scripts(&mut self) {
        let content = self.content;
        let (scripts, aliases) = (Vec::from_iter(content.scripts.iter()), &content.wording.aliases);
        // Reading in lots keeps a world of many scripts from having them all in memory at once.
        for lot in scripts.chunks(1024) {
            let readings =
                lot.par_iter().map(|(owner, script)| scripts::read(owner, script, aliases));
            for (&(owner, script), reading) in lot.iter().zip(readings.collect::<Vec<_>>()) {
                self.add_owner(owner);
                self.add_reading(owner, script, &reading);
            }
        }
    }

    /// The rules for mobs' scripts are with the mobs, and those for pets' with the shops.
    fn add_owner(&mut self, owner: &'a ScriptOwner) {
        let near = Fact::Near(owner);
        match *owner {
            ScriptOwner::Room(room) => {
                self.rule(near, &[Fact::Room(room)]);
                self.rule(Fact::Runs(owner), &[]);
            }
            ScriptOwner::Item(item) => self.rule(near, &[Fact::Seen(item)]),
            ScriptOwner::Buff(buff) => self.rule(near, &[Fact::Buff(buff)]),
            ScriptOwner::Spell(ref spell) => self.rule(near, &[Fact::Spell(spell)]),
            ScriptOwner::User => self.rule(near, &[]),
            ScriptOwner::Mob(..) => self.rule(Fact::Runs(owner), &[near]),
            ScriptOwner::Pet(_) => {}
        }
    }

    fn add_reading(&mut self, owner: &'a ScriptOwner, script: &'a Script, reading: &Reading) {
        let first = self.nodes;
        let node = |it| Fact::Node(first + it);
        self.nodes += reading.nodes;
        for clause in &reading.clauses {
            let mut basis = Basis::Engine;
            let needs = Vec::from_iter(clause.needs.iter().map(|need| match need {
                &Need::Node(it) => node(it),
                Need::Near => Fact::Near(owner),
                Need::Runs => Fact::Runs(owner),
                Need::Yes(question, at) => {
                    basis = Basis::Test(script, *at);
                    self.answer(question)
                }
            }));
            self.logic.add(node(clause.node), &needs, basis);
        }
        for deed in &reading.deeds {
            let cause = (node(deed.when), Basis::Call(script, deed.at));
            self.perform(deed.act, &deed.name, deed.room, cause, Some(owner));
        }
        for test in &reading.tests {
            let fact = self.answer(&test.question);
            if !(test.is_doubtful && matches!(fact, Fact::Absent(_))) {
                self.tests.push(Test { fact, when: node(test.when), script, at: test.at });
            }
        }
    }

    /// The fact that a question can be answered with yes.
    fn answer(&mut self, question: &Question) -> Fact<'a> {
        let content = self.content;
        let absent = match *question {
            Question::Holds(id) | Question::Exists(id)
                if !content.items.contains_key(&ItemId(id)) =>
            {
                Absent::Item(ItemId(id))
            }
            Question::Holds(id) => return Fact::Held(ItemId(id)),
            Question::Exists(id) => return Fact::Made(ItemId(id)),
            Question::Buff(id) => return Fact::Buff(BuffId(id)),
            Question::Data(ref key) => return self.data.ask(key),
            Question::Killed(id) => return Fact::Mob(MobId(id)),
            Question::Spell(ref name) => {
                match content.spells.get_key_value(&name.trim().to_lowercase()) {
                    Some((name, _)) => return Fact::Spell(name),
                    // A script can teach a spell that has no file.
                    None => return Fact::Room(self.rules.start_room),
                }
            }
            Question::Step(ref token) => match token.parse().ok().and_then(|it| self.step(&it)) {
                Some((quest, position)) => return Fact::Reached(quest, position),
                None => Absent::Other(format!("quest step {}", chitter_text::quote(token))),
            },
            Question::Done(ref token) => {
                let id = token.split('-').next().and_then(|it| it.trim().parse::<QuestId>().ok());
                match id.and_then(|id| content.quests.get(&id)) {
                    Some(quest) => {
                        let end = quest.position(QuestToken::END);
                        return end
                            .map_or(Fact::Finished(quest.id), |it| Fact::Reached(quest.id, it));
                    }
                    None => Absent::Other(format!("quest {}", chitter_text::quote(token))),
                }
            }
        };
        let known = self.absent.iter().position(|it| *it == absent);
        Fact::Absent(known.unwrap_or_else(|| {
            self.absent.push(absent);
            self.absent.len() - 1
        }))
    }
}
