//! How players start quests and move through them, as `game::systems::quests` has it.

use chitter_content::{
    Goal, Quest, QuestId, QuestToken, Rewards, Script,
    references::{Kind, Span},
};
use chitter_game::MAX_LEVEL;

use super::{Goods, Model};
use crate::{Renews, Source, Supplier, fact::Fact, logic::Basis};

/// A place where a script gives a token that it spells out.
pub(crate) struct Grant<'a> {
    pub quest: QuestId,
    pub position: usize,
    pub script: &'a Script,
    pub at: Span,
}

impl<'a> Model<'a> {
    /// A token's quest, and its step's position.
    pub(super) fn step(&self, token: &QuestToken) -> Option<(QuestId, usize)> {
        Some((token.quest, self.content.quests.get(&token.quest)?.position(&token.step)?))
    }

    pub(super) fn grant(&mut self, token: &QuestToken, needs: &[Fact<'a>], basis: Basis<'a>) {
        let Some((quest, position)) = self.step(token) else { return };
        self.logic.add(Fact::Token(quest, position), needs, basis);
        if !matches!(basis, Basis::Loophole) {
            self.granted.insert((quest, position));
        }
        if let Basis::Call(script, at) = basis {
            self.grants.push(Grant { quest, position, script, at });
        }
    }

    /// Comes after all else that gives tokens.
    pub(super) fn add_quests(&mut self) {
        let content = self.content;
        if let Some(token) = &self.rules.tutorial_quest {
            self.grant(token, &[], Basis::Engine);
        }
        for quest in content.quests.values() {
            for (position, step) in quest.steps.iter().enumerate() {
                let (at, further) =
                    (Fact::At(quest.id, position), Fact::Reached(quest.id, position + 1));
                self.pay(quest, &step.rewards, &[at, further]);
                if step.id == QuestToken::END {
                    self.pay(quest, &quest.rewards, &[at]);
                }
                if let Some(item) = step.provides {
                    let renews =
                        if quest.giver.is_some() { Renews::Unknown } else { self.repeats(quest) };
                    let source = Source { supplier: Supplier::Quest(quest.id), renews };
                    self.supply(Goods::Item(item), &[at], source, basis(quest));
                }
            }
        }
        for quest in content.quests.values() {
            self.add_start(quest);
            (0..quest.steps.len()).for_each(|position| self.add_step(quest, position));
        }
    }

    fn add_start(&mut self, quest: &Quest) {
        if quest.required_level > MAX_LEVEL {
            return;
        }
        let required = quest.required_quests.iter().map(|&id| {
            let end = self.content.quests.get(&id).and_then(|it| it.position(QuestToken::END));
            end.map_or(Fact::Finished(id), |end| Fact::At(id, end))
        });
        let (required, first) = (Vec::from_iter(required), quest.first_position());
        let after = |cause| [&[cause], &required[..]].concat();
        if let Some(giver) = quest.giver {
            self.logic.add(Fact::At(quest.id, first), &after(Fact::Mob(giver)), basis(quest));
        }
        // A token starts a quest only if its step is `start`, or the first whatever its name.
        for position in [first, 0] {
            let (at, token) = (Fact::At(quest.id, position), Fact::Token(quest.id, position));
            self.logic.add(at, &after(token), self.basis_of_token(quest, position));
            let basis = if position == first { Basis::Engine } else { Basis::Loophole };
            self.logic.add(Fact::Started(quest.id), &[at], basis);
        }
    }

    fn add_step(&mut self, quest: &Quest, position: usize) {
        let (id, step) = (quest.id, &quest.steps[position]);
        let (at, reached) = (Fact::At(id, position), Fact::Reached(id, position));
        self.rule(reached, &[at]);
        self.loophole(reached, &[Fact::Reached(id, position + 1)]);
        // Any later token moves a player on, over whatever steps lie between.
        if position != 0 && position != quest.first_position() {
            let needs = [Fact::Started(id), Fact::Token(id, position)];
            self.logic.add(at, &needs, self.basis_of_token(quest, position));
        }
        let Some(goal) = &step.goal else { return };
        let (next, counted) = (Fact::At(id, position + 1), Fact::Counted(id, position));
        let needs = match *goal {
            Goal::Kill { mob, .. } => vec![at, Fact::Mob(mob), Fact::Prey(mob)],
            Goal::Bring { item, to, .. } => vec![at, Fact::Held(item), Fact::Mob(to)],
            Goal::Visit(room) | Goal::Look { room, .. } => vec![at, Fact::Room(room)],
            Goal::Talk(mob) => vec![at, Fact::Mob(mob)],
            Goal::Tally(_) => vec![at, counted],
        };
        self.logic.add(next, &needs, basis(quest));
        if step.needed().is_some() {
            self.loophole(next, &[at, counted]);
        }
        let mut scripts = self.content.scripts.values();
        if step.old_count.is_some() && scripts.any(|it| it.source.contains("SetMiscCharacterData"))
        {
            self.rule(counted, &[]);
        }
    }

    /// The positions of a quest's steps that no player reaches, and to which nothing leads.
    pub(crate) fn ungranted(&self, quest: QuestId) -> impl Iterator<Item = usize> {
        let steps = self.content.quests.get(&quest).map_or(0, |it| it.steps.len());
        (0..steps).filter(move |&position| {
            let at = Fact::At(quest, position);
            !self.holds(at) && self.logic.ways(at).next().is_none()
        })
    }

    /// A token that nothing spells out explains no failure.
    fn basis_of_token(&self, quest: &Quest, position: usize) -> Basis<'a> {
        if self.granted.contains(&(quest.id, position)) { basis(quest) } else { Basis::Loophole }
    }

    fn repeats(&self, quest: &Quest) -> Renews {
        if quest.repeat.is_some() || self.can_rewind { Renews::Unknown } else { Renews::No }
    }

    fn pay(&mut self, quest: &Quest, rewards: &'a Rewards, needs: &[Fact<'a>]) {
        for copy in &rewards.items {
            let source =
                Source { supplier: Supplier::Quest(quest.id), renews: self.repeats(quest) };
            self.supply(Goods::Copy(copy), needs, source, basis(quest));
        }
        let given =
            rewards.buff.map(Fact::Buff).into_iter().chain(rewards.teleport.map(Fact::Room));
        given.for_each(|fact| self.logic.add(fact, needs, basis(quest)));
        rewards.skill.iter().for_each(|(skill, level)| self.teach(skill, *level, needs));
        rewards.next.iter().for_each(|token| self.grant(token, needs, basis(quest)));
    }
}

fn basis<'a>(quest: &Quest) -> Basis<'a> {
    Basis::File(Kind::Quest, quest.id.0)
}
