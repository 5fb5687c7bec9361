//! Biomes, mutators and the calendar.

use std::collections::BTreeMap;

use chitter_text::{Stride, Text};

use super::linker::{Linker, folded};
use crate::{
    Biome, Calendar, Lighting, Mutator, Rewording, Rules,
    format::{self, Behavior, MutatorEntry, NamedKind, TextModifier},
    report::Code,
    sources::Source,
    yaml::{Field, List, Node},
};

/// The biomes of a world that has no files for them: each one's id, symbol and light.
const BUILT_IN: [(&str, &str, Lighting); 15] = [
    ("city", "•", Lighting::Lit),
    ("fort", "•", Lighting::Lit),
    ("house", "⌂", Lighting::Lit),
    ("swamp", "♨", Lighting::Dark),
    ("spiderweb", "🕸", Lighting::Dark),
    ("cave", "⌬", Lighting::Dark),
    ("road", "•", Lighting::Natural),
    ("shore", "~", Lighting::Natural),
    ("water", "≈", Lighting::Natural),
    ("forest", "♣", Lighting::Natural),
    ("mountains", "⩕", Lighting::Natural),
    ("cliffs", "▼", Lighting::Natural),
    ("snow", "❄", Lighting::Natural),
    ("desert", "*", Lighting::Natural),
    ("farmland", ",", Lighting::Natural),
];

pub(super) fn or_built_in(own: BTreeMap<String, Biome>) -> BTreeMap<String, Biome> {
    let built_in = BUILT_IN.iter().map(|&(id, symbol, lighting)| {
        let (name, symbol, description) = (id.to_owned(), symbol.to_owned(), Text::default());
        (id.to_owned(), Biome { name, symbol, description, lighting })
    });
    if own.is_empty() { built_in.collect() } else { own }
}

/// Also gives `rules` the file's lengths of day and night.
pub(super) fn calendar(source: Option<&Source<Node>>, rules: &mut Rules) -> Calendar {
    let usual = Calendar::default();
    let file = source.map(|it| it.read::<format::GameTime>());
    let calendars = file.iter().filter_map(Field::get).flat_map(|it| it.calendars.iter());
    let mut own = calendars.filter(|(name, _)| name.value == "default");
    let Some(own) = own.next().and_then(|(_, calendar)| calendar.get()) else { return usual };
    let day = own.rounds_per_day.number().filter(|&rounds| rounds >= 24);
    rules.rounds_per_day = day.unwrap_or(rules.rounds_per_day);
    rules.night_hours = own.night_hours.number().unwrap_or(rules.night_hours);
    Calendar {
        days_per_week: own.days_per_week.nonzero().unwrap_or(usual.days_per_week),
        days_per_year: own.days_per_year.nonzero().unwrap_or(usual.days_per_year),
        months: own.months.iter().map(|month| month.value.clone()).collect(),
    }
}

impl Linker<'_> {
    pub(super) fn biome(&self, id: &str, file: &format::Biome) -> Biome {
        if let Some(lit) = file.litarea.at().filter(|it| it.value && file.darkarea.or(false)) {
            let message = "this biome is both dark and lit";
            self.report.error(Code::ConflictingKeys, lit.span, message, "make one of them `false`");
        }
        Biome {
            name: file.name.name().unwrap_or_else(|| id.to_owned()),
            symbol: file.symbol.name().unwrap_or_default(),
            description: self.text(&file.description).unwrap_or_default(),
            lighting: match (file.litarea.or(false), file.darkarea.or(false)) {
                (true, _) => Lighting::Lit,
                (_, true) => Lighting::Dark,
                _ => Lighting::Natural,
            },
        }
    }

    /// The biome that a key names, if it is given and there is one.
    pub(super) fn biome_id(&self, field: &Field<String>) -> Option<String> {
        let written = field.at()?;
        let (kind, id) = (NamedKind::Biome, folded(&written.value));
        if self.world.named_ids().has(&kind) {
            return self.by_name(kind, written);
        }
        self.one_of(kind, &id, &BUILT_IN.map(|biome| biome.0), written.span)
    }

    pub(super) fn mutator(&self, id: &str, file: &format::Mutator) -> Mutator {
        let day = self.world.rules().rounds_per_day;
        let pvp = file.pvp.get().filter(|it| it.enabled.or(false) || it.disabled.or(false));
        Mutator {
            id: id.to_owned(),
            title: file.namemodifier.get().and_then(|it| self.rewording(it)),
            description: file.descriptionmodifier.get().and_then(|it| self.rewording(it)),
            alert: file.alertmodifier.get().and_then(|it| self.patterned(it).0),
            player_buffs: self.ids(&file.playerbuffids),
            mob_buffs: self.ids(&file.mobbuffids),
            native_buffs: self.ids(&file.nativebuffids),
            decay: file.decayrate.parsed().map(|it| it.in_days_of(day)),
            decays_into: file.decayintoid.at().and_then(|it| self.by_name(NamedKind::Mutator, it)),
            respawn: file.respawnrate.parsed().map(|it| it.in_days_of(day)),
            exits: self.exits(&file.exits).0,
            light: file.lightmod.or_zero(),
            pvp: pvp.map(|it| !it.disabled.or(false)),
            tags: file.tags.iter().map(|tag| folded(&tag.value)).collect(),
        }
    }

    pub(super) fn mutators(&self, entries: &List<MutatorEntry>) -> Vec<String> {
        let ids = entries.iter();
        let ids =
            ids.filter_map(|it| it.value.mutatorid.required("mutatorid", it.span, self.report));
        ids.filter_map(|id| self.by_name(NamedKind::Mutator, id)).collect()
    }

    /// A modifier's text in its colours, and those colours.
    fn patterned(&self, file: &TextModifier) -> (Option<Text>, Vec<u8>) {
        let colors = file.colorpattern.at().map(|name| self.pattern(&name.value, name.span));
        let colors = colors.unwrap_or_default();
        (self.text(&file.text).map(|text| text.patterned(&colors, Stride::Letter)), colors)
    }

    fn rewording(&self, file: &TextModifier) -> Option<Rewording> {
        match (file.behavior.or(Behavior::Replace), self.patterned(file)) {
            (Behavior::Replace, (None, colors)) => Some(Rewording::Recolor(colors)),
            (Behavior::Replace, (text, _)) => text.map(Rewording::Replace),
            (Behavior::Prepend, (text, _)) => text.map(Rewording::Prepend),
            (Behavior::Append, (text, _)) => text.map(Rewording::Append),
        }
    }
}
