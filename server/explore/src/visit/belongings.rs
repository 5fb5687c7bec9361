//! What is tried with the things that go with a character: items, buffs and spells.

use chitter_content::{BuffId, Consumption, ItemId, Skill};

use super::{Visit, refining::VERB, rooms::IDLE_ROUNDS, words::Opening};
use crate::{
    fact::Topic,
    plan::{Action, Move},
    play::Snapshot,
};

/// The most rounds for which a buff, or a spell, is watched.
const LONGEST_BUFF: u64 = 300;
const CASTING_ROUNDS: u32 = 6;

/// The verb that uses an item up.
pub(crate) fn consuming_verb(how: Consumption) -> &'static str {
    match how {
        Consumption::Eat => "eat",
        Consumption::Drink => "drink",
        Consumption::Use => "use",
    }
}

impl Visit<'_, '_> {
    pub(super) fn try_item(&mut self, id: ItemId) -> Option<()> {
        let world = self.base.world();
        let (item, word) = (world.content().items.get(&id)?, world.item_word(id));
        let mut verbs = Vec::from_iter(item.consumed.map(consuming_verb));
        verbs.extend(item.is_gear().then_some("equip"));
        verbs.extend(item.spells.as_ref().map(|_| "use"));
        verbs.extend(item.vessel.as_ref().map(|_| "drink"));
        let mut openings = Vec::new();
        if let Some(script) = self.script() {
            verbs.extend(script.verbs("onCommand_").chain(script.verbs("onFloorCommand_")));
            verbs.extend(
                ["drop", "remove"].into_iter().chain(script.has("onCommand").then_some(VERB)),
            );
            openings.extend(script.has("onNearbyCommand").then(|| Opening::new(VERB)));
        }
        openings.extend(verbs.into_iter().map(|verb| Opening::whole(format!("{verb} {word}"))));
        self.try_words(
            openings.into_iter().map(|it| Opening { holding: Some(id), ..it }).collect(),
        );
        if self.has_hook(&["onRound"]) {
            self.try_move(self.here(Action::Wait(IDLE_ROUNDS)).holding(id));
        }
        let bags = self.before.view.bags.iter().filter(|bag| bag.itemid == id);
        for inner in Vec::from_iter(bags.flat_map(|bag| bag.items.iter().copied())) {
            self.try_move(Move::anywhere(Action::Take(inner)).holding(id));
        }
        self.want_bag_keys("pack");
        Some(())
    }

    pub(super) fn try_player(&mut self) {
        self.try_words(self.command_lines());
        self.want(Topic::Skill(Skill::Skulduggery));
        if self.before.view.skills.contains_key(&Skill::Skulduggery) {
            self.try_move(Move::anywhere(Action::Type("sneak".to_owned())));
        }
    }

    pub(super) fn try_buff(&mut self, id: BuffId) -> Option<()> {
        let buff = self.base.world().content().buffs.get(&id)?;
        let between = buff.trigger_rate.rounds(self.base.game.rules().round_ms);
        let rounds = between.saturating_mul(buff.trigger_count.into()).min(LONGEST_BUFF) + 1;
        self.try_move(self.here(Action::Wait(rounds as u32))).map(drop)
    }

    pub(super) fn try_spell(&mut self, spell: &str) {
        self.want(Topic::Skill(Skill::Cast));
        let Some(cast) = self.type_here(format!("cast {spell}")) else { return };
        let wait = Move::anywhere(Action::Wait(CASTING_ROUNDS));
        if let Some((before, later)) = Snapshot::of(&cast).zip(cast.attempt(&wait)) {
            self.note_wants(&later, &cast.plan.made);
            self.note(&later, Some(&before));
        }
    }
}
