//! Dread, and the Watcher that it brings.

use chitter_text::{Tone, count, text};

use super::{Expedition, Flow, encounter::Threat};
use crate::{
    defs::{Effect, MAX_DREAD},
    exact::Exact,
    state::{Fight, Hunt},
};

impl Expedition<'_, '_> {
    /// A gain of Dread: percentages first, then shields, then what gear absorbs.
    pub(super) fn gain_dread(&mut self, amount: i32) {
        let (rules, sheet) = (&self.delve.rules, self.sheet());
        let gain = Exact::of(amount).percent(100 + sheet.total(Effect::DreadGain)).round();
        let gain = (gain - sheet.total(Effect::DreadShield)).max(0);
        let absorbed = (sheet.total(Effect::DreadAbsorbed) - self.run.absorbed).clamp(0, gain);
        self.run.absorbed += absorbed;
        let (before, after) = (self.run.dread, (self.run.dread + gain - absorbed).min(MAX_DREAD));
        self.run.dread = after;
        if after > before {
            self.say(Tone::Faint.paint(text!["Dread ", self.told.pen.plus(after - before), "."]));
        }
        let onsets =
            rules.dread.moods.iter().filter_map(|(from, mood)| Some((from, mood.onset.as_ref()?)));
        let warnings = rules.watcher.warnings.iter().filter(|_| self.run.hunt == Hunt::Asleep);
        for (_, line) in
            onsets.chain(warnings).filter(|(from, _)| (before + 1..=after).contains(&from.get()))
        {
            self.told.say(Tone::Alert.paint(self.told.pen.authored(line)));
        }
        if after == MAX_DREAD && self.run.hunt == Hunt::Asleep {
            self.run.hunt = Hunt::Woken;
        }
    }

    pub(super) fn lose_dread(&mut self, amount: i32) {
        let relief = amount.min(self.run.dread);
        self.run.dread -= relief;
        self.say(Tone::Healing.paint(text!["Dread ", self.told.pen.minus(relief), "."]));
    }

    /// The Watcher attacks, if it is awake and here.
    pub(super) fn face_watcher(&mut self) -> Flow {
        let watcher = &self.delve.rules.watcher;
        let Some(enemy) = self.delve.enemies.get(&watcher.enemy) else { return Ok(()) };
        let (mut foe, stuns) = match &self.run.hunt {
            Hunt::Woken => (self.spawn(enemy), 0),
            Hunt::Abroad { foe, room, stuns, respite: None } if *room == self.run.map.here => {
                (foe.clone(), *stuns)
            }
            _ => return Ok(()),
        };
        // A reload may have given the part to another enemy.
        foe.id.clone_from(&enemy.id);
        self.run.hunt = Hunt::Woken;
        let is_enraged = stuns >= watcher.stuns.get();
        if is_enraged {
            self.say(Tone::Alert.paint("It is enraged. Nothing will stun it now."));
        }
        let opening = if is_enraged { watcher.enraged_attacks.get() } else { 0 };
        self.engage(Threat { foe, opening: Some(opening) }, Some(stuns))
    }

    pub(super) fn stun_watcher(&mut self, fight: Fight) {
        let moves = self.delve.rules.watcher.stun_moves.get();
        let (room, stuns) = (self.run.map.here, fight.watcher_stuns.unwrap_or(0) + 1);
        self.run.hunt = Hunt::Abroad { foe: fight.foe, room, stuns, respite: Some(moves) };
        let line =
            text!["It reels, stunned. The way out is open for ", count(moves, "move"), ". Run."];
        self.say(Tone::Alert.paint(line));
    }

    /// What the Watcher does with one of the player's moves.
    pub(super) fn watcher_moves(&mut self) {
        let Hunt::Abroad { room, respite, .. } = &mut self.run.hunt else { return };
        if let Some(moves) = respite.take() {
            if moves > 0 {
                *respite = Some(moves - 1);
                return;
            }
            self.told
                .say(Tone::Alert.paint("Behind you it stirs, and the way out is sealed again."));
        }
        let (map, distances) = (&self.run.map, self.run.map.distances());
        if *room != map.here {
            *room = map.rooms[*room]
                .links
                .iter()
                .copied()
                .min_by_key(|&it| distances[it])
                .unwrap_or(*room);
        }
    }
}
