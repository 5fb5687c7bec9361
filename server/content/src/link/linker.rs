//! What every kind of definition needs while it is linked: checked ids, and text with its colours.

use chitter_text::{
    Text, choose_from, is_slip,
    markup::{self, Fault, FaultKind},
    quote,
};

use crate::{
    Interval, ItemCopy, MobId, Period, QuestToken, RoomId, ScriptOwner,
    format::{Id, ItemEntry, Parsed},
    loader::World,
    report::{Code, Reporter, Span},
    sources::Source,
    tags::bad_tags,
    yaml::{At, Field, List},
};

impl RoomId {
    /// Stands for the start room wherever a room is named.
    pub(crate) const START: Self = Self(0);
}

/// Links the contents of one file.
pub(super) struct Linker<'a> {
    pub world: World<'a>,
    pub report: Reporter<'a>,
    pub text: &'a str,
}

impl<'a> Linker<'a> {
    pub(super) fn new<T>(world: World<'a>, source: &'a Source<T>) -> Self {
        Self { world, report: source.report, text: &source.text }
    }

    /// The id, if it exists.
    pub(super) fn id<I: Id>(&self, id: &At<I>) -> Option<I> {
        self.world.index().check(id.value, id.span, self.report)
    }

    /// The id in a key where 0 means none, if it exists.
    pub(super) fn optional_id<I: Id>(&self, field: &Field<I>) -> Option<I> {
        self.id(nonzero(field)?)
    }

    /// The ids that exist.
    pub(super) fn ids<I: Id>(&self, list: &List<I>) -> Vec<I> {
        list.iter().filter_map(|id| self.id(id)).collect()
    }

    pub(super) fn room_id(&self, id: &At<RoomId>) -> Option<RoomId> {
        match id.value {
            RoomId::START => Some(self.world.rules().start_room),
            _ => self.id(id),
        }
    }

    pub(super) fn item_entry(&self, At { span, value: entry }: &At<ItemEntry>) -> Option<ItemCopy> {
        entry.itemid.required("itemid", *span, self.report);
        let id = self.optional_id(&entry.itemid)?;
        Some(ItemCopy {
            id,
            chance: entry.chance.number(),
            max: entry.max.number(),
            loot: self.bag_loot(id, &entry.loot),
            uses: entry.uses.nonzero(),
            writing: self.text(&entry.blob).and(entry.blob.get().cloned()),
            is_bound: entry.canneverberemoved.or(false),
            contents: self.contents(id, &entry.contents),
        })
    }

    pub(super) fn tokens(&self, list: &List<Parsed<QuestToken>>) -> Vec<QuestToken> {
        list.fields().filter_map(|token| self.token(token)).collect()
    }

    pub(super) fn token(&self, field: &Field<Parsed<QuestToken>>) -> Option<QuestToken> {
        let token = field.at()?;
        self.world.index().check_token(&token.value.0, token.span, self.report)
    }

    pub(super) fn script_tag(&self, mob: MobId, field: &Field<String>) -> Option<String> {
        let (tag, at) = (field.name()?, field.at()?.span);
        if !self.world.has_script(ScriptOwner::Mob(mob, Some(tag.clone()))) {
            let message = format!("mob {mob} has no script tagged {}", quote(&tag));
            let help = format!("add one to its scripts/ folder, named `{mob}-<name>-{tag}.js`");
            self.report.warning(Code::MissingScript, at, &message, &help);
        }
        Some(tag)
    }

    /// A mob's commands. Blank ones are kept, because they make the others rarer.
    pub(super) fn commands(&self, list: &List<String>) -> Vec<String> {
        for command in list.iter() {
            // The engine reads the markup when the command runs; this is to find its slips now.
            self.markup(command);
        }
        let sound = list.fields().filter(|command| !command.is_broken());
        sound.map(|command| command.get().map_or("", |it| it.trim()).to_owned()).collect()
    }

    /// A duration. One with no unit is read as GoMud reads it, which few would guess.
    pub(super) fn period(&self, field: &Field<Parsed<Interval>>) -> Option<Period> {
        let Span { line, column, length } = field.at()?.span;
        let line = self.text.lines().nth((line as usize).saturating_sub(1)).unwrap_or("");
        let written: String =
            line.chars().skip((column as usize).saturating_sub(1)).take(length as usize).collect();
        if let Ok(count) = written.trim_matches(['"', '\'']).parse::<u32>() {
            let help = format!("add a unit, as in `{count} real minutes` or `{count} rounds`");
            self.doubt(field, &format!("with no unit, this means {count} game hours"), &help);
        }
        field.parsed().map(|it| self.world.rules().period(it))
    }

    /// Reports a word that the engine does not act on. Scripts may, unless it is plainly a slip.
    pub(super) fn unknown_word(&self, word: &str, known: &[&str], at: Span, message: &str) {
        let help = choose_from(word, known);
        match known.iter().any(|meant| is_slip(word, meant)) {
            true => self.report.error(Code::UnknownValue, at, message, &help),
            false => self.report.warning(Code::UnknownValue, at, message, &help),
        }
    }

    /// Warns of a value, if one is given, that is allowed but can hardly be meant.
    pub(super) fn doubt<T>(&self, field: &Field<T>, message: &str, help: &str) {
        if let Some(given) = field.at() {
            self.report.warning(Code::DoubtfulValue, given.span, message, help);
        }
    }

    pub(super) fn text(&self, field: &Field<String>) -> Option<Text> {
        field.at().map(|text| self.markup(text))
    }

    pub(super) fn texts(&self, list: &List<String>) -> Vec<Text> {
        list.iter().map(|text| self.markup(text)).collect()
    }

    pub(super) fn markup(&self, source: &At<String>) -> Text {
        /// Past this many, the slips in one text are noise.
        const MOST_FAULTS: usize = 10;
        let palette = &self.world.colors().palette;
        let (text, faults) = markup::parse_checked(source.value.trim_end(), palette);
        let mut has_bad_tag = false;
        for tag in bad_tags(&source.value).take(MOST_FAULTS) {
            let at = self.tag_span(source, tag.offset);
            self.report.warning(Code::Markup, at, &tag.message, tag.help);
            has_bad_tag = true;
        }
        for Fault { offset, kind } in faults.into_iter().take(MOST_FAULTS) {
            let at = self.tag_span(source, offset);
            let warn =
                |code, message: &str, help: &str| self.report.warning(code, at, message, help);
            match kind {
                // The bad tag may be the partner that is missed.
                FaultKind::Unclosed | FaultKind::StrayClose if has_bad_tag => {}
                FaultKind::Unclosed => {
                    warn(Code::Markup, "this `<ansi>` is never closed", "add `</ansi>` after it");
                }
                FaultKind::StrayClose => {
                    warn(Code::Markup, "this `</ansi>` closes nothing", "remove it, or open a tag");
                }
                FaultKind::UnknownColor(name) => {
                    self.world.colors().report_unknown(&name, at, self.report);
                }
            }
        }
        text
    }

    /// Where in the file the tag at `offset` of a value is. Quoting and folding shift offsets, but
    /// leave the number of `<` before it alone.
    fn tag_span(&self, source: &At<String>, offset: usize) -> Span {
        let (line, column) = (source.span.line as usize, source.span.column as usize);
        let lines = (1..).zip(self.text.lines()).skip_while(|&(number, _)| number < line);
        let mut brackets = lines.flat_map(|(number, text)| {
            let found = (1..).zip(text.chars()).filter(|&(_, c)| c == '<');
            found.map(move |(column, _)| (number, column)).filter(move |&at| at >= (line, column))
        });
        let (before, tag) = source.value.split_at(offset);
        let length = tag.chars().take_while(|&c| c != '>').count() + 1;
        let place = brackets.nth(before.matches('<').count());
        place.map_or(source.span, |(line, column)| Span::new(line, column, length))
    }
}

/// The id in a key where GoMud takes 0 to mean none.
pub(super) fn nonzero<I: Id>(field: &Field<I>) -> Option<&At<I>> {
    field.at().filter(|id| id.value.number() != 0)
}

/// A word as the engine compares it.
pub(crate) fn folded(word: &str) -> String {
    word.trim().to_lowercase()
}
