//! Spending the points that levels bring.

use chitter_content::{Skill, Stat};
use chitter_text::{Text, Tone, text};

use super::{
    Command, Outcome, Refusal,
    args::{Arg, Reader, form},
    lookup::suggestion,
    refuse,
};
use crate::{
    Game,
    state::ActorId,
    systems::levelling,
    words::{column, command, count},
};

pub(super) const COMMANDS: &[Command] = &[Command::new(
    "train",
    &[form!("[STAT]", train).shown_as("\nSTAT\nSKILL")],
    "Each level brings a stat point, which raises a stat by one wherever you are, and a training \
     point. Those buy skills from a trainer: level N of a skill costs N points, unless \
     help on that skill says otherwise.",
)
.aliases(&["practice", "practise", "learn"])
.for_players()];

fn stat_effect(stat: Stat) -> &'static str {
    match stat {
        Stat::Strength => "more critical hits, and harder punches",
        Stat::Speed => "hit more, be hit less, and flee better",
        Stat::Smarts => "disarming and thieving; in some worlds, critical hits",
        Stat::Vitality => "4 more health",
        Stat::Mysticism => "3 more mana, and surer spells",
        Stat::Perception => "better searches, and shorter grudges",
    }
}

pub(super) fn skill_effect(game: &Game, skill: Skill) -> Text {
    let title = Some(game.content.skill_title(&skill));
    let title = title.filter(|title| typed_form(title) != typed_form(skill.name()));
    let parts = title.into_iter().chain([description(game, skill)]);
    Text::join(parts.filter(|part| !part.is_empty()), ": ")
}

fn description(game: &Game, skill: Skill) -> &str {
    match skill {
        Skill::Search => "+2 to searches a level, and finds stashes",
        Skill::DualWield => "a second weapon; from level 2, both may strike",
        Skill::Brawling => "recover, throw, tackle, disarm",
        Skill::Cast => "cast spells, and master them sooner",
        Skill::ChangeForm => "take another race's form",
        Skill::Enchant => "improve gear, and lift curses",
        Skill::Inspect => "learn more about items",
        Skill::Map => "maps show rooms that you have not been in",
        Skill::Peep => "see others' health, stats and packs",
        Skill::Portal => "travel in an instant",
        Skill::Protection => "aid, rank, pray",
        Skill::Scribe => "write notes, signs and runes",
        Skill::Skulduggery => "sneak, bump, backstab, pickpocket",
        Skill::Tame => "make creatures follow you",
        Skill::Track => "read who has been here",
        Skill::Trading => "counts towards professions",
        Skill::Custom(_) => game.content.skill_files.get(&skill).map_or("", |it| &it.description),
    }
}

/// A skill's id or name as `train` and `help` compare it.
fn typed_form(name: &str) -> String {
    name.to_lowercase().replace(' ', "-")
}

/// The words by which a player may name a skill.
fn words_for(game: &Game, skill: &Skill) -> [String; 2] {
    [skill.name(), game.content.skill_title(skill)].map(typed_form)
}

/// The help on the skill that has exactly this id or name, made from its definition.
pub(super) fn skill_page(game: &Game, typed: &str) -> Option<(Skill, Text)> {
    let (content, word) = (&game.content, typed_form(typed));
    let skill = *content.skills().find(|it| words_for(game, it).contains(&word))?;
    let (top, taught) = (content.top_level(skill), content.top_taught_level(skill));
    let title = Tone::Heading.paint(content.skill_title(&skill));
    let mut page = text![title, ", a skill of ", count(top, "level")];
    page.push(match description(game, skill) {
        "" => text!["."],
        description => text![": ", description],
    });
    if content.taught.contains(&skill) {
        let costs = Text::join((1..=taught).map(|it| text![content.skill_cost(skill, it)]), ", ");
        let train = command(text!["train ", typed_form(skill.name())]);
        page.line(text!["At a trainer, type ", train, ". In training points, its levels cost "]);
        page.push(text![costs, "."]);
    } else {
        page.line("No trainer teaches it.");
    }
    Some((skill, page))
}

pub(super) fn points(game: &Game, actor: ActorId) -> Text {
    let durable = &game.state[actor].durable;
    let (stat, training) = (durable.stat_points, durable.training_points);
    text!["You have ", count(stat, "stat point"), " and ", count(training, "training point"), "."]
}

/// What a point can be spent on.
pub(super) enum Lesson {
    Stat(Stat),
    Skill(Skill),
}

impl Arg for Lesson {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let typed = reader.words();
        let word = typed_form(typed);
        let game = reader.game;
        // A whole name is never an abbreviation, or `smithing` would hide a skill called `smith`.
        let is_whole = game.content.skills().any(|it| words_for(game, it).contains(&word))
            || Stat::ALL.iter().any(|it| it.name() == word);
        let fits = |name: &str| if is_whole { name == word } else { name.starts_with(&word) };
        let is_meant = |skill: &Skill| words_for(game, skill).iter().any(|name| fits(name));
        let stats: Vec<_> = Stat::ALL.iter().filter(|it| fits(it.name())).collect();
        let taught = &game.here(reader.actor).training;
        let is_on_offer = !stats.is_empty() || taught.keys().any(is_meant);
        let is_in_reach = |skill| !is_on_offer || taught.contains_key(skill);
        let skills: Vec<_> =
            game.content.skills().filter(|it| is_meant(it) && is_in_reach(it)).collect();
        match (&stats[..], &skills[..]) {
            (&[&stat], []) => Ok(Self::Stat(stat)),
            ([], &[&skill]) => Ok(Self::Skill(skill)),
            _ => {
                let stats = Stat::ALL.iter().map(|it| it.name());
                let slip = suggestion(&word, stats.chain(game.content.skills().map(Skill::name)));
                let advice = text![slip, " Type ", command("train"), " for the choices."];
                refuse(text!["\"", typed, "\" is not one stat or skill.", advice])
            }
        }
    }
}

pub(super) fn train(game: &mut Game, actor: ActorId, lesson: Option<Lesson>) -> Outcome {
    match lesson {
        Some(Lesson::Stat(stat)) => train_stat(game, actor, stat),
        Some(Lesson::Skill(skill)) => train_skill(game, actor, skill),
        None => {
            show_choices(game, actor);
            Ok(())
        }
    }
}

fn show_choices(game: &mut Game, actor: ActorId) {
    let mut view = points(game, actor);
    for &stat in Stat::ALL {
        let line = column(command(text!["train ", stat.name()]), 18);
        view.line(text!["  ", line, column(game.stat(actor, stat), 4), stat_effect(stat)]);
    }
    let taught = &game.here(actor).training;
    view.line(if taught.is_empty() {
        "Skills take a trainer, and there is none here."
    } else {
        "Taught here:"
    });
    for &skill in taught.keys() {
        let line = column(command(text!["train ", skill.name()]), 18);
        view.line(text![
            "  ",
            line,
            column(game.skill(actor, skill), 4),
            skill_effect(game, skill)
        ]);
    }
    game.tell(actor, view);
}

fn train_stat(game: &mut Game, actor: ActorId, stat: Stat) -> Outcome {
    if game.state[actor].durable.stat_points < 1 {
        return refuse("You have no stat points. Each level brings one.");
    }
    let most_before = game.max_health(actor);
    let durable = game.state.durable_mut(actor);
    durable.stat_points -= 1;
    *durable.training.entry(stat).or_default() += 1;
    game.add_health(actor, game.max_health(actor) - most_before);
    let news = text!["Your ", stat.name(), " rises to ", game.stat(actor, stat), "."];
    game.tell(actor, text![Tone::Experience.paint(news), " ", points(game, actor)]);
    Ok(())
}

fn train_skill(game: &mut Game, actor: ActorId, skill: Skill) -> Outcome {
    let Some(&(lowest, highest)) = game.here(actor).training.get(&skill) else {
        return refuse(text!["Nobody here teaches ", skill.name(), ". Find a trainer who does."]);
    };
    let (level, highest) =
        (game.skill(actor, skill) + 1, highest.min(game.content.top_taught_level(skill)));
    // The engine's own skills keep the words that GoMud's worlds have always shown.
    if skill.is_custom() && level > game.content.top_level(skill) {
        return refuse(text!["You have mastered ", skill.name(), ". There is no higher level."]);
    }
    if !(lowest..=highest).contains(&level) {
        return refuse(text![
            "Only levels ",
            lowest,
            " to ",
            highest,
            " of ",
            skill.name(),
            " are taught here."
        ]);
    }
    let cost = game.content.skill_cost(skill, level);
    if game.state[actor].durable.training_points < cost {
        return refuse(text![
            "Level ",
            level,
            " of ",
            skill.name(),
            " costs ",
            count(cost, "training point"),
            ". ",
            points(game, actor)
        ]);
    }
    game.state.durable_mut(actor).training_points -= cost;
    levelling::raise_skill(game, actor, skill, level);
    Ok(())
}
