//! A place in a file, and the checks on what is named there.

use chitter_text::{
    choose_from, closest, did_you_mean, is_slip,
    markup::{self, FaultKind},
    quote,
};

use super::Audit;
use crate::{
    BuffId, ItemId, MobId, QuestToken, RoomId,
    files::FileId,
    format::{Kind, NamedKind},
    link::folded,
    loader::World,
    report::{Code, Reporter, Span},
    tags::bad_tags,
    zone_key,
};

/// A place in a file. Each check reports there, unless a broken file is the cause.
#[derive(Clone, Copy)]
pub struct Site<'a> {
    pub(super) world: World<'a>,
    pub(super) report: Reporter<'a>,
    /// The whole file.
    pub(super) text: &'a str,
    pub(super) span: Span,
}

impl<'a> Site<'a> {
    pub fn audit(self) -> Audit<'a> {
        Audit(self.world)
    }

    /// The first `word` from here to the end of the line, or this whole site if there is none.
    #[must_use]
    pub fn narrowed(self, word: &str) -> Self {
        let (number, column) = (self.span.line as usize, self.span.column as usize);
        let line = self.text.lines().nth(number.saturating_sub(1)).unwrap_or("");
        let is_whole = |at: usize| {
            !line[..at].ends_with(char::is_alphanumeric)
                && !line[at + word.len()..].starts_with(char::is_alphanumeric)
        };
        let found = line.match_indices(word).filter(|&(at, _)| is_whole(at));
        let found = found.map(|(at, _)| line[..at].chars().count() + 1).find(|&at| at >= column);
        let span = found.map_or(self.span, |at| Span::new(number, at, word.chars().count()));
        Self { span, ..self }
    }

    pub fn error(self, code: Code, message: &str, help: &str) {
        self.report.error(code, self.span, message, help);
    }

    pub fn warning(self, code: Code, message: &str, help: &str) {
        self.report.warning(code, self.span, message, help);
    }

    /// Counts a use of something that GoMud has and this engine lacks.
    pub fn unsupported(self, feature: &str, outcome: &str) {
        self.report.unsupported(feature, self.span, outcome);
    }

    pub fn check_room(self, id: RoomId) {
        if id != RoomId::START {
            self.world.index().check(id, self.span, self.report);
        }
    }

    pub fn check_mob(self, id: MobId) {
        self.world.index().check(id, self.span, self.report);
    }

    pub fn check_item(self, id: ItemId) {
        self.world.index().check(id, self.span, self.report);
    }

    pub fn check_buff(self, id: BuffId) {
        self.world.index().check(id, self.span, self.report);
    }

    /// A token such as `4-start`. After a `-`, which erases the quest, any step will do.
    pub fn check_token(self, written: &str) {
        let index = self.world.index();
        let erased = written.strip_prefix('-');
        match erased.unwrap_or(written).parse::<QuestToken>() {
            Ok(token) if erased.is_some() => drop(index.check(token.quest, self.span, self.report)),
            Ok(token) if self.blames_quest(&token) => {}
            Ok(token) => drop(index.check_token(&token, self.span, self.report)),
            Err(_) => {
                let message = format!("{} is not a quest token", quote(written));
                let help = "write a quest's id, a dash and a step, such as `4-start`";
                self.error(Code::BadValue, &message, help);
            }
        }
    }

    /// Reports a missing step that several scripts agree on, if the quest's own is a slip for it.
    fn blames_quest(self, token: &QuestToken) -> bool {
        let QuestToken { quest, step } = token;
        let steps = self.world.index().steps(*quest).filter(|steps| !steps.contains(step));
        let near = steps.into_iter().flatten().find(|it| is_slip(it, step));
        let Some((near, file)) =
            near.zip(self.world.index().file(Kind::Quest, quest.0).map(FileId::path))
        else {
            return false;
        };
        let written = format!("{quest}-{step}");
        let asks = |source: &str| source.split(['"', '\'', '`', ' ']).any(|it| it == written);
        let askers =
            self.world.written_scripts().all().values().filter(|it| asks(&it.source)).count();
        if askers > 1 {
            let message = format!("quest {quest} has no step {}", quote(step));
            let help = format!(
                "{askers} scripts ask for it, so the slip may be {} in {file}",
                quote(near)
            );
            self.error(Code::MissingStep, &message, &help);
        }
        askers > 1
    }

    pub fn check_zone(self, name: &str) {
        if !self.world.zone_drafts().has(zone_key(name).as_str()) {
            let zones: Vec<_> = self.world.zones().keys().map(|zone| &**zone).collect();
            let message = format!("there is no zone {}", quote(name));
            self.error(Code::MissingZone, &message, &choose_from(name, &zones));
        }
    }

    pub fn check_loot(self, id: &str) {
        let tables = self.world.loot();
        if !tables.contains_key(&folded(id)) && !self.world.damaged_kinds().has(&NamedKind::Loot) {
            let help = match Vec::from_iter(tables.keys().map(String::as_str)).as_slice() {
                [] => format!("define it in {}", NamedKind::Loot.place()),
                ids => choose_from(id, ids),
            };
            self.error(Code::UnknownValue, &format!("there is no loot table {}", quote(id)), &help);
        }
    }

    /// Only whole tags, each by itself, since what one piece of text opens the next may close.
    pub fn check_markup(self, text: &str) {
        for tag in bad_tags(text).filter(|tag| !tag.is_unfinished) {
            self.warning(Code::Markup, &tag.message, tag.help);
        }
        for fault in markup::parse_checked(text, &self.world.colors().palette).1 {
            if let FaultKind::UnknownColor(name) = fault.kind {
                self.world.colors().report_unknown(&name, self.narrowed(&name).span, self.report);
            }
        }
    }

    /// Scripts may invent flags, so only one that nearly spells a buff's is suspect.
    pub fn check_buff_flag(self, written: &str) {
        let flag = folded(written);
        let flags = self.world.buffs().all().values().flat_map(|buff| &buff.flags);
        if let Some(meant) = closest(&flag, flags.map(String::as_str)).filter(|&it| it != flag) {
            let message = format!("no buff has the flag {}", quote(written));
            self.warning(Code::UnknownValue, &message, &did_you_mean(meant));
        }
    }

    /// The name of a mob that `written` is, or is a slip for.
    pub fn nearest_mob_name(&self, written: &str) -> Option<String> {
        let (name, names) = (folded(written), self.world.mob_names());
        if names.has(&name) {
            return Some(name);
        }
        closest(&name, names.keys().map(String::as_str)).map(str::to_owned)
    }

    pub fn check_mob_name(self, written: &str) {
        let message = format!("no mob is called {}", quote(written));
        match self.nearest_mob_name(written) {
            Some(name) if name == folded(written) => {}
            Some(meant) => self.error(Code::MissingMob, &message, &did_you_mean(&meant)),
            None if self.world.index().has_excuses(Kind::Mob) => {}
            None => self.error(Code::MissingMob, &message, "write a mob's whole `name`"),
        }
    }
}
