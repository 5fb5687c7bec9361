//! A world's own words.

use std::{collections::BTreeMap, sync::Arc};

use chitter_text::{Palette, Text, Tone, markup};
use serde_json::Value;

use super::{
    linker::{Linker, folded},
    named,
};
use crate::{
    Blow, BlowLines, Conversation, MobId, Wording,
    files::role::{Role, leading_id, split},
    format::{self, NamedKind},
    loader::{Fact, World},
    report::{Code, Span},
    yaml::{At, Field, List},
    zone_key,
};

/// Links all the files of words together, since aliases and help pages refer to each other.
pub(crate) fn link(world: World) -> Option<()> {
    let profession = |linker: &Linker, id: &str, file: &format::Profession| {
        let skills = file.skills.iter().filter_map(|skill| linker.skill(skill)).collect();
        (file.name.name().unwrap_or_else(|| id.to_owned()), skills)
    };
    let professions = named::each(world, NamedKind::Profession, profession);
    let mut wording = Wording {
        blows: named::each(world, NamedKind::CombatMessages, |_, _, file| blows(file)),
        patterns: world.patterns().clone(),
        professions: professions.into_values().collect(),
        ..Wording::default()
    };
    let config = world.rules().as_gomud_config();
    for page in world.listed().members(Role::Help) {
        let Some(source) =
            world.text(page.path()).and_then(|text| with_actions_done(&text, &config))
        else {
            continue;
        };
        let (topic, extension) = split(page.path()).1.split_once('.').unwrap_or_default();
        let (pages, extension) = match extension.strip_prefix("screenreader.") {
            Some(extension) => (&mut wording.spoken_help, extension),
            None => (&mut wording.help, extension),
        };
        let text = match extension {
            "md" => markdown(&source, &world.colors().palette),
            "template" => markup::parse(source.trim(), &world.colors().palette),
            _ => continue,
        };
        pages.entry(folded(topic)).or_insert(text);
    }
    for file in world
        .trees(Role::Named(NamedKind::Keywords))
        .map(|source| source.read::<format::Keywords>())
    {
        file.get().into_iter().for_each(|file| add_keywords(&mut wording, file));
    }
    for source in world.trees(Role::Named(NamedKind::Conversations)) {
        let (linker, path) = (Linker::new(world, &source), source.report.file);
        let file = source.read::<format::Conversations>();
        let talks = file.iter().map(|entry| linker.conversation(&entry.value)).collect();
        let Some(id) = leading_id(path) else {
            let (message, help) =
                ("no mob starts these conversations", "begin the file's name with a mob's id");
            source.report.warning(Code::StrayFile, Span::FILE, message, help);
            continue;
        };
        if let Some(mob) = linker.id(&At { span: Span::FILE, value: MobId(id) }) {
            let zone = zone_key(split(split(path).0).1);
            wording.conversations.entry(mob).or_default().insert(zone, talks);
        }
    }
    world.state(Fact::Wording(Arc::new(wording)));
    Some(())
}

/// A page with its comments left out and each `{{ config "KEY" }}` filled in. One with any other
/// action is one of GoMud's own screens, which this engine draws for itself.
fn with_actions_done(page: &str, config: &Value) -> Option<String> {
    let mut parts = page.split("{{");
    parts.next().map(str::to_owned).and_then(|start| {
        parts.try_fold(start, |done, part| {
            let (action, rest) = part.split_once("}}")?;
            let action = action.trim();
            if action.starts_with("/*") && action.ends_with("*/") {
                return Some(done + rest);
            }
            let key = action.strip_prefix("config ")?.trim().trim_matches('"');
            let shown = match key.split('.').try_fold(config, |section, name| section.get(name))? {
                Value::String(text) => text.clone(),
                Value::Number(number) => number.as_f64()?.to_string(),
                other => other.to_string(),
            };
            Some(done + &shown + rest)
        })
    })
}

fn words(list: &List<String>) -> impl Iterator<Item = String> {
    list.iter().map(|word| folded(&word.value))
}

fn add_keywords(wording: &mut Wording, file: &format::Keywords) {
    for (command, aliases) in file.command_aliases.iter() {
        wording.aliases.extend(words(aliases).map(|alias| (alias, folded(&command.value))));
    }
    for (alias, exit) in file.direction_aliases.iter() {
        wording.aliases.extend(exit.get().map(|exit| (folded(&alias.value), folded(exit))));
    }
    for (topic, aliases) in file.help_aliases.iter() {
        for pages in [&mut wording.help, &mut wording.spoken_help] {
            let Some(page) = pages.get(&folded(&topic.value)).cloned() else { continue };
            for alias in words(aliases) {
                pages.entry(alias).or_insert_with(|| page.clone());
            }
        }
    }
    for (zone, labels) in file.legend_overrides.iter() {
        for (symbol, label) in labels.iter() {
            let key = (zone_key(&zone.value), symbol.value.clone());
            wording.legends.extend(label.name().map(|label| (key, label)));
        }
    }
}

fn blows(file: &format::CombatMessages) -> BTreeMap<Blow, BlowLines> {
    let sets = file.options.iter().filter_map(|(moment, set)| {
        let lines = |list: &List<String>| list.iter().map(|line| line.value.clone()).collect();
        let together = set
            .get()?
            .together
            .get()
            .map(|it| [&it.toattacker, &it.todefender, &it.toroom].map(lines));
        let separate = set.get()?.separate.get().map(|it| {
            [&it.toattacker, &it.todefender, &it.toattackerroom, &it.todefenderroom].map(lines)
        });
        Some((
            moment.value,
            BlowLines {
                together: together.unwrap_or_default(),
                separate: separate.unwrap_or_default(),
            },
        ))
    });
    sets.collect()
}

/// The little Markdown that help pages use: `#` for a heading, and `~` around a command.
fn markdown(source: &str, palette: &Palette) -> Text {
    let lines = source.trim().lines().map(|line| {
        let body = line.strip_prefix('#').map(|rest| rest.trim_start_matches(['#', ' ']));
        let mut text = Text::default();
        for (place, part) in body.unwrap_or(line).replace("**", "").split('~').enumerate() {
            let part = markup::parse(part, palette);
            text.push(if place % 2 == 1 { Tone::Command.paint(part) } else { part });
        }
        if body.is_some() { Tone::Heading.paint(text) } else { text }
    });
    Text::join(lines, "\n")
}

impl Linker<'_> {
    fn conversation(&self, file: &format::Conversation) -> Conversation {
        let pairs = file.supported.iter().flat_map(|(starter, partners)| {
            words(partners).map(|partner| (folded(&starter.value), partner))
        });
        let round = |lines: &At<Vec<Field<String>>>| {
            lines.value.iter().filter_map(Field::at).filter_map(|it| self.turn(it)).collect()
        };
        Conversation {
            pairs: pairs.collect(),
            rounds: file.conversation.iter().map(round).collect(),
        }
    }

    fn turn(&self, line: &At<String>) -> Option<(usize, String)> {
        let (speaker, command) = chitter_text::first_word(&line.value);
        let speaker = ["#1", "#2"].iter().position(|it| *it == speaker);
        if speaker.is_none() {
            let help = "start it with `#1` or `#2`, and put it in quotes";
            self.report.error(Code::BadValue, line.span, "nobody does this", help);
        }
        self.markup(line);
        Some((speaker?, command.to_owned()))
    }
}
