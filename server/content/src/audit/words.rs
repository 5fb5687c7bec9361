//! Words in scripts and mob commands that the game takes without complaint, though they name nothing.

use chitter_text::{choose_from, closest, did_you_mean, quote};

use super::Site;
use crate::{
    Period, Skill, Stat,
    format::{Kind, ModifierName},
    link::folded,
    report::Code,
};

pub(crate) fn words_in_name(name: &str) -> impl Iterator<Item = &str> + Clone {
    name.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

impl Site<'_> {
    pub fn check_skill(self, written: &str) {
        let (wanted, skills) = (Skill::with_id(written), Skill::all_with(self.world.skill_files()));
        if !skills.clone().any(|&skill| Some(skill) == wanted) {
            self.report_unknown("skill", written, skills.map(Skill::name));
        }
    }

    /// In the game, two letters decide which stat is meant.
    pub fn check_stat(self, written: &str) {
        let (word, names) = (folded(written), Stat::ALL.iter().map(|it| it.name()));
        if !names.clone().any(|name| word.starts_with(&name[..2])) {
            self.report_unknown("stat", written, names);
        }
    }

    /// Items and buffs may invent modifiers, so only one that nearly spells the engine's is suspect.
    pub fn check_modifier(self, written: &str) {
        let meant = closest(written, ModifierName::words());
        if let Some(meant) = meant.filter(|&it| it != folded(written)) {
            let message = format!("the engine has no modifier {}", quote(written));
            self.warning(Code::UnknownValue, &message, &did_you_mean(meant));
        }
    }

    pub fn check_period(self, written: &str) {
        if let Some(cure) = Period::guesswork(written) {
            let message = format!("{} is not a duration, so its length is a guess", quote(written));
            self.warning(Code::UnknownValue, &message, &cure);
        }
    }

    pub fn check_fits_mob(self, typed: &str) {
        self.check_fit(Kind::Mob, typed, || self.world.mob_names().keys().cloned().collect());
    }

    pub fn check_fits_item(self, typed: &str) {
        self.check_fit(Kind::Item, typed, || {
            let names =
                self.world.items().all().values().flat_map(|it| [&it.name, &it.simple_name]);
            names.map(|name| folded(name)).collect()
        });
    }

    /// Looser than the game's own matching, so as never to raise a false alarm.
    fn check_fit(self, kind: Kind, typed: &str, all_names: impl FnOnce() -> Vec<String>) {
        let wanted = folded(typed);
        let words = words_in_name(&wanted);
        // A whole word is the usual case, and settles it without depending on every name.
        if words.clone().any(|word| self.world.name_words().has(&(kind, word.to_owned()))) {
            return;
        }
        let names = all_names();
        let fits = words.clone().any(|word| names.iter().any(|name| name.contains(word)));
        if !fits && !self.world.index().has_excuses(kind) {
            let known = names.iter().flat_map(|name| name.split(' '));
            let meant = words.into_iter().find_map(|word| closest(word, known.clone()));
            let message = format!("no {} in the world fits {}", kind.name(), quote(typed));
            let help = meant
                .map_or("use a word from its `name`, or `emote` the action".into(), did_you_mean);
            self.warning(kind.missing(), &message, &help);
        }
    }

    fn report_unknown<'n>(self, what: &str, written: &str, names: impl Iterator<Item = &'n str>) {
        let message = format!("there is no {what} {}", quote(written));
        self.error(Code::BadValue, &message, &choose_from(written, &names.collect::<Vec<_>>()));
    }
}
