//! A player's own options, aliases and macros.

use std::collections::BTreeMap;

use chitter_text::{Text, text};

use super::{Command, Outcome, Refusal, admin::number, because, dispatch::suggestion, refuse};
use crate::{
    Game,
    state::{ActorId, Holdings},
    words::{column, command, first_word},
};

/// The most aliases, and the most macros, that one player keeps.
const MOST_SHORTCUTS: usize = 100;

/// Of an option, an alias or a macro, in bytes.
const LONGEST: usize = 1000;

/// Each is on until it is turned off.
const SWITCHES: [&str; 2] = ["auction", "broadcast"];

const VALUES: [&str; 4] = ["description", "prompt", "fprompt", "wimpy"];

pub(super) const COMMANDS: &[Command] = &[
    Command::new(
        "set",
        set,
        "set\nset description TEXT\nset wimpy PERCENT\nset prompt FORMAT\nset fprompt FORMAT\n\
         set auction\nset broadcast\nset =1 COMMAND;COMMAND",
        "Shows or changes your options; \"default\" puts one back. Under your wimpy percent of \
         health you flee. A prompt, or fprompt in a fight, may be \"none\", or hold {hp} {HP} {hp%} \
         {mp} {MP} {mp%} {xp} {XP} {xp%} {lvl} {g} {tp} {sp} {i} {a} {A} {h} {w} {t} {T} {\\n}, and \
         {N} for colour N. A macro runs up to ten commands when you type its name.",
    )
    .for_players()
    .while_downed(),
    Command::new(
        "alias",
        alias,
        "alias\nalias NAME=TEXT\nalias NAME=",
        "Lists your aliases, makes a word stand for the start of a line, or forgets one.",
    )
    .for_players()
    .while_downed(),
    Command::new("macros", macros, "macros", "Lists your macros. \"set =1 look;who\" makes one.")
        .aliases(&["macro", "=?"])
        .for_players()
        .while_downed(),
    Command::new("print", print, "print TEXT", "Shows you a line, for use in a macro.")
        .for_players()
        .while_downed(),
    Command::new("printline", |game, actor, _| print(game, actor, &"-".repeat(78)), "printline", "Shows you a rule.")
        .for_players()
        .while_downed(),
];

impl Game {
    pub(crate) fn option(&self, actor: ActorId, name: &str) -> Option<&str> {
        self.world[actor].estate.holdings.as_ref()?.options.get(name).map(String::as_str)
    }

    /// With no value, puts an option back to its default.
    pub(crate) fn set_option(&mut self, actor: ActorId, name: &str, value: Option<&str>) {
        let options = &mut self.holdings_mut(actor).options;
        options.remove(name);
        options.extend(value.map(|value| (name.to_owned(), value.to_owned())));
    }

    pub(crate) fn holdings_mut(&mut self, actor: ActorId) -> &mut Holdings {
        self.world.estate_mut(actor).holdings.get_or_insert_default()
    }
}

fn set(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    let (name, value) = first_word(rest);
    let name = name.to_lowercase();
    let value = match name.as_str() {
        _ if value.len() > LONGEST => {
            return refuse(text!["That is over ", LONGEST, " characters."]);
        }
        "" => {
            let lines =
                SWITCHES.iter().chain(&VALUES).map(|name| shown(game, actor, name)).collect();
            game.list(actor, "Your options:", lines, "");
            return Ok(());
        }
        _ if name.len() > 1 && name.starts_with('=') => {
            return define(game, actor, |it| &mut it.macros, &name, value);
        }
        switch if SWITCHES.contains(&switch) => {
            let is_on = game.option(actor, switch).is_none();
            (value == "off" || (value != "on" && is_on)).then_some("off")
        }
        known if !VALUES.contains(&known) => {
            let advice = suggestion(&name, SWITCHES.into_iter().chain(VALUES));
            return refuse(text!["There is no option \"", name, "\".", advice]);
        }
        _ if value.is_empty() => return Err(Refusal::Usage),
        _ if value == "default" => None,
        "wimpy" if number::<u8>(value.trim_end_matches('%'))? > 100 => {
            return refuse("A percent is at most 100.");
        }
        "wimpy" => Some(value.trim_end_matches('%')),
        _ => Some(value),
    };
    game.set_option(actor, &name, value);
    game.tell(actor, shown(game, actor, &name));
    Ok(())
}

fn shown(game: &Game, actor: ActorId, name: &str) -> Text {
    let usual = if SWITCHES.contains(&name) { "on" } else { "default" };
    text!["  ", column(command(name), 13), game.option(actor, name).unwrap_or(usual)]
}

fn alias(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    if rest.is_empty() {
        return show(game, actor, |it| &it.aliases, "aliases");
    }
    let (name, line) = rest.split_once('=').unwrap_or_else(|| first_word(rest));
    let name = name.trim().to_lowercase();
    if name.is_empty() || name.contains(' ') || name == "alias" {
        return refuse("An alias is one word, and not \"alias\".");
    }
    define(game, actor, |it| &mut it.aliases, &name, line.trim())
}

fn macros(game: &mut Game, actor: ActorId, _: &str) -> Outcome {
    show(game, actor, |it| &it.macros, "macros")
}

type Shortcuts = BTreeMap<String, String>;

fn show(game: &mut Game, actor: ActorId, of: fn(&Holdings) -> &Shortcuts, kind: &str) -> Outcome {
    let all = game.world[actor].estate.holdings.iter().flat_map(|it| of(it));
    let lines = all.map(|(name, line)| text!["  ", column(command(name), 12), line]).collect();
    game.list(actor, &format!("Your {kind}:"), lines, text!["You have no ", kind, "."]);
    Ok(())
}

/// With no line, forgets it.
fn define(
    game: &mut Game,
    actor: ActorId,
    of: fn(&mut Holdings) -> &mut Shortcuts,
    name: &str,
    line: &str,
) -> Outcome {
    let all = of(game.holdings_mut(actor));
    if line.is_empty() {
        all.remove(name).ok_or_else(|| because(text!["\"", name, "\" stands for nothing."]))?;
        game.tell(actor, text!["You forget ", command(name), "."]);
    } else if name.len() + line.len() > LONGEST
        || (all.len() >= MOST_SHORTCUTS && !all.contains_key(name))
    {
        return refuse(text![
            "You can keep ",
            MOST_SHORTCUTS,
            " of those, each of up to ",
            LONGEST,
            " characters."
        ]);
    } else {
        all.insert(name.to_owned(), line.to_owned());
        game.tell(actor, text!["From now on, ", command(name), " means ", command(line), "."]);
    }
    Ok(())
}

fn print(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    game.send_verbatim(crate::output::To::One(actor), game.markup(rest));
    Ok(())
}
