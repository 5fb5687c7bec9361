//! The `help` command.

use chitter_content::{Race, Skill};
use chitter_text::{Text, Tone, text};

use super::{
    Command, GROUPS, Outcome,
    args::{FreeText, form},
    because, lookup, socials, table, training,
};
use crate::{
    Game, Role,
    state::ActorId,
    systems::exits,
    words::{command, first_word},
};

pub(super) const COMMANDS: &[Command] =
    &[Command::new("help", &[form!("[COMMAND]", help)], "Lists the commands, or explains one.")
        .aliases(&["?", "commands"])
        .at_console()
        .for_players()
        .while_downed()];

fn help(game: &mut Game, actor: ActorId, topic: Option<FreeText>) -> Outcome {
    let rest = topic.as_ref().map_or("", |it| it.0.as_str());
    let role = game.state[actor].player().map(|player| player.role);
    let (wording, topic) = (&game.content.wording, rest.to_lowercase().replace(' ', "-"));
    let meant = wording.aliases.get(&topic).filter(|_| !wording.help.contains_key(&topic));
    let word = first_word(meant.map_or(rest, String::as_str)).0.to_lowercase();
    let topic = if meant.is_some() { word.clone() } else { topic };
    let word = match word.as_str() {
        "move" => "go".to_owned(),
        "bag" | "bags" => "put".to_owned(),
        "door" | "doors" => "locks".to_owned(),
        "recite" | "brandish" | "wand" | "wands" => "use".to_owned(),
        "zap" if role != Some(Role::Admin) => "use".to_owned(),
        "combat" => "fighting".to_owned(),
        "newbie" | "tutorial" | "start" => "quests".to_owned(),
        _ => exits::direction(&word).map_or(word, |_| "go".to_owned()),
    };
    let is_console = game.state[actor].is_console();
    if let Some(page) =
        wording.help_page(&topic, game.uses_screen_reader(actor)).filter(|_| !is_console)
    {
        game.tell(actor, page.clone());
        return Ok(());
    }
    if word == "topics" || word == "socials" {
        let words: Vec<_> = match word.as_str() {
            "topics" => game.content.wording.help.keys().map(command).collect(),
            _ => socials::words().map(command).collect(),
        };
        let lines = Vec::from_iter((!words.is_empty()).then(|| Text::join(words, " ")));
        game.list(actor, "There are these:", lines, "This world has no help pages of its own.");
        return Ok(());
    }
    let group = Text::join(in_group(game, &word, role).map(|it| page(&it)), "\n\n");
    let skill = training::skill_page(game, &topic);
    let view = match lookup::look_up(&game.content.games, &word, role) {
        _ if word.is_empty() => index(game, actor, role),
        // A world's skill outranks a command that its name abbreviates, and joins one of that name.
        Some(command) => match skill.filter(|(skill, _)| skill.is_custom()) {
            Some((_, about)) if command.name == word => text![about, "\n\n", page(&command)],
            Some((_, about)) => about,
            None => page(&command),
        },
        None if !group.is_empty() => group,
        None => from_world(game, &word).or(skill.map(|(_, about)| about)).ok_or_else(|| {
            let mut known = Vec::from_iter(
                lookup::known_words(&game.content.games, role).map(|it| -> &str { it }),
            );
            known.extend(game.content.skills().filter(|it| it.is_custom()).map(Skill::name));
            let advice = lookup::suggestion(&word, known);
            because(text!["There is no help on \"", rest, "\".", advice])
        })?,
    };
    game.tell(actor, view);
    Ok(())
}

/// Help on the world's races or on one of its spells, made from their definitions.
fn from_world(game: &Game, word: &str) -> Option<Text> {
    if word == "races" {
        let line = |it: &Race| text![Tone::Heading.paint(&it.name), ": ", &it.description];
        return Some(Text::join(game.selectable_races().map(line), "\n"));
    }
    let spell = game.content.spells.get(word)?;
    Some(text![Tone::Heading.paint(&spell.name), ", ", spell.cost, " mana: ", &spell.description])
}

fn in_group(game: &Game, group: &str, role: Option<Role>) -> impl Iterator<Item = Command> {
    table(&game.content.games)
        .filter(move |(name, command)| name.eq_ignore_ascii_case(group) && command.is_open_to(role))
        .map(|(_, command)| command)
}

fn index(game: &Game, actor: ActorId, role: Option<Role>) -> Text {
    let mut groups: Vec<&str> = GROUPS.iter().map(|&(name, _)| name).collect();
    let mut seen = std::collections::BTreeSet::new();
    groups.retain(|&name| seen.insert(name));
    let mut view = Text::default();
    for group in groups {
        let offered = in_group(game, group, role)
            .filter(|it| (it.is_offered)(&game.content) && it.lacking(game, actor).is_none())
            .filter(|it| it.suits_console() || !game.state[actor].is_console());
        let names = Text::join(offered.map(|it| command(it.name)), " ");
        if !names.is_empty() {
            view.line(text![Tone::Heading.paint(format!("{group:<11}")), names]);
        }
    }
    if game.state[actor].is_console() {
        return text![view, "\n", command("help COMMAND"), " explains one."];
    }
    view.line(text!["To move, type an exit's name, or ", command("n s e w u d"), ". "]);
    view.push(text!["To start a conversation, ", command("talk"), " to someone. "]);
    view.push(text![
        "Type ",
        command("help COMMAND"),
        " for more. The start of a command's name will do."
    ]);
    view.push(text![" See also ", command("help socials")]);
    view.push(if game.content.wording.help.is_empty() {
        text!["."]
    } else {
        text![" and ", command("help topics"), "."]
    });
    view
}

fn page(entry: &Command) -> Text {
    let mut view = entry.usage();
    view.line(entry.help);
    if let Some((skill, level)) = entry.skill {
        view.line(text!["It takes level ", level, " of the ", skill.name(), " skill."]);
    }
    if !entry.aliases.is_empty() {
        view.line(text!["Also: ", Text::join(entry.aliases.iter().copied().map(command), " ")]);
    }
    view
}
