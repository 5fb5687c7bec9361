//! The end of a run: what is kept, what is lost, and the summary.

use chitter_text::{Pen, Text, Tone, count, text, typed};

use crate::{
    Delver,
    action::{Ending, Narration},
    defs::{Delve, Slot, Unlock},
    play::End,
    state::{Page, Piece, Risk, Run, Spot},
    words::name_of,
};

impl Delver {
    pub(crate) fn come_home(&mut self, delve: &Delve, end: End, told: &mut Narration) {
        let Some(run) = self.run.take() else { return };
        let (rules, depth, pen) = (&delve.rules.dread, run.map.depth, told.pen);
        self.page = Page::Here;
        self.camp.dread = (run.dread - rules.rest.get()).max(rules.least.get());
        self.hero.kit.bind_curses(false);

        let how = match &end {
            End::Extracted => text!["Extracted from floor ", depth],
            End::Abandoned => text!["Abandoned on floor ", depth],
            End::Slain { enemy } => {
                let name = delve.enemies.get(enemy).map_or(enemy, |it| &it.name);
                text!["Slain by the ", pen.authored(name), " on floor ", depth]
            }
        };
        told.say(text![if told.text.is_empty() { "" } else { pen.blank_line() }, pen.heading(how)]);
        let done = &run.tally;
        told.say(row(
            pen,
            "Run",
            text![count(done.rooms, "room"), ", ", count(done.kills, "kill"), ", ", done.xp, " XP"],
        ));
        match end {
            End::Extracted => self.bank_haul(delve, &run, told),
            End::Slain { .. } | End::Abandoned => self.lose_belongings(delve, &run, told),
        }
        told.say(row(
            pen,
            "Dread",
            text![run.dread, " at the end; the next run starts at ", self.camp.dread],
        ));
        if let End::Slain { enemy } = &end {
            self.learn_from(delve, enemy, told);
        }
        self.unlock_classes(delve, &run, &end, told);
        told.ending = Some(Ending { end, depth, dread: run.dread, tally: run.tally });
    }

    fn bank_haul(&mut self, delve: &Delve, run: &Run, told: &mut Narration) {
        let (record, pen) = (&mut self.hero.record, told.pen);
        let is_best = run.gold > record.best_haul && record.extractions > 0;
        record.extractions += 1;
        record.best_haul = record.best_haul.max(run.gold);
        self.camp.bank = self.camp.bank.saturating_add(run.gold);
        let best = if is_best { ", your best haul yet" } else { "" };
        told.say(row(pen, "Banked", text![Tone::Gold.paint(text![run.gold, " gold"]), best]));

        let kit = &mut self.hero.kit;
        if !kit.pack.is_empty() {
            told.say(list(pen, "Stashed", kit.pack.iter().map(|it| name_of(delve, it, pen))));
        }
        kit.worn.values_mut().for_each(|it| it.brought = false);
        self.camp.stash.extend(kit.pack.drain(..).map(|piece| Piece { brought: true, ..piece }));
        self.restock(delve, run.map.depth);
    }

    fn lose_belongings(&mut self, delve: &Delve, run: &Run, told: &mut Narration) {
        self.hero.record.deaths += 1;
        let (kit, pen) = (&mut self.hero.kit, told.pen);
        let (kept, mut lost) = (std::mem::take(&mut kit.worn), Vec::new());
        for (slot, piece) in kept {
            match piece.risk(Spot::Worn(slot)) {
                Risk::Protected => drop(kit.worn.insert(slot, piece)),
                _ => lost.push(piece),
            }
        }
        lost.extend(kit.pack.drain(..).chain(kit.belt.drain(..).flatten()));
        let gold = Tone::Gold.paint(text![run.gold, " gold"]);
        told.say(list(
            pen,
            "Lost",
            [gold].into_iter().chain(lost.iter().map(|it| name_of(delve, it, pen))),
        ));
        let kept = kit.worn.values().map(|it| name_of(delve, it, pen));
        told.say(list(pen, "Kept", kept.chain([text!["your XP, stash and bank"]])));
        kit.worn.entry(Slot::Weapon).or_insert_with(|| {
            let weapon = Piece::issued(&delve.rules.start.weapon);
            told.say(row(pen, "Issued", name_of(delve, &weapon, pen)));
            weapon
        });
    }

    fn learn_from(&mut self, delve: &Delve, id: &str, told: &mut Narration) {
        let Some(enemy) = delve.enemies.get(id) else { return };
        let known = self.hero.bestiary.entry(id.to_owned()).or_default();
        let before = known.tiers(delve);
        known.deaths += 1;
        self.camp.lesson = Some(id.to_owned());
        let (lesson, pen) = (delve.rules.character.lesson.get(), told.pen);
        told.say(row(
            pen,
            "Lesson",
            text![
                pen.plus(lesson),
                "% damage to the ",
                pen.authored(&enemy.name),
                " on your next run"
            ],
        ));
        if known.tiers(delve) > before {
            told.say(row(pen, "Learned", text!["more of its nature: see the ", typed("bestiary")]));
        }
    }

    fn unlock_classes(&mut self, delve: &Delve, run: &Run, end: &End, told: &mut Narration) {
        let pen = told.pen;
        for class in delve.classes.iter() {
            let is_earned = match (&class.unlock, end) {
                (Some(Unlock::ExtractAtDread(dread)), End::Extracted) => run.dread >= dread.get(),
                (Some(Unlock::SlainBy { enemy, from_floor }), End::Slain { enemy: killer }) => {
                    enemy == killer && run.map.depth >= from_floor.get() as usize
                }
                _ => false,
            };
            if is_earned && self.hero.unlocked.insert(class.id.clone()) {
                let name = Tone::Quest.paint(text!["the ", pen.authored(&class.name)]);
                told.say(row(
                    pen,
                    "Unlocked",
                    text![name, "; see ", typed("class"), ". ", pen.authored(&class.description)],
                ));
            }
        }
    }
}

/// The columns that a label takes in the summary.
const LABEL_WIDTH: usize = 10;

fn row(pen: Pen, label: &str, value: Text) -> Text {
    pen.columns([(label.into(), LABEL_WIDTH)], value)
}

/// A row of things, with those that are alike counted together.
fn list(pen: Pen, label: &str, names: impl Iterator<Item = Text>) -> Text {
    pen.facts([(label.into(), LABEL_WIDTH)], pen.tally(names))
}
