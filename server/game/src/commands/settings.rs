//! A player's own options, aliases and macros.

use std::collections::BTreeMap;

use chitter_text::{Text, text};

use super::{
    Command, Outcome, Refusal,
    args::{FreeText, Number, Word, form},
    because,
    dispatch::require_typed,
    lookup::suggestion,
    refuse, unless,
};
use crate::{
    Game,
    state::{AccountData, ActorId},
    words::{column, command, first_word},
};

/// The most aliases, and the most macros, that one player keeps.
const MOST_SHORTCUTS: usize = 100;

/// The longest that an option, an alias or a macro may be, in bytes.
const LONGEST: usize = 1000;

/// The kind of value that an option takes.
#[derive(Clone, Copy)]
enum Kind {
    /// The option is `on` or `off`, with this default.
    Switch(&'static str),
    Choice(&'static [&'static str]),
    Percent,
    /// The option is `on`, `off` or a number of lines.
    Rows,
    Words,
}

const OPTIONS: &[(&str, Kind)] = &[
    ("auction", Kind::Switch("on")),
    ("broadcast", Kind::Switch("on")),
    ("brief", Kind::Switch("off")),
    ("tinymap", Kind::Switch("off")),
    ("shortadjectives", Kind::Switch("off")),
    ("screenreader", Kind::Switch("off")),
    ("discord", Kind::Switch("off")),
    ("color", Kind::Choice(&["256", "16", "off"])),
    ("charset", Kind::Choice(&["utf-8", "ascii"])),
    ("page", Kind::Rows),
    ("shopstyle", Kind::Choice(&["minimal", "grid", "fancy", "arcane", "rugged"])),
    ("description", Kind::Words),
    ("prompt", Kind::Words),
    ("fprompt", Kind::Words),
    ("wimpy", Kind::Percent),
];

pub(super) const COMMANDS: &[Command] = &[
    Command::new(
        "set",
        &[
            form!("", list_options),
            form!("OPTION [TEXT]", set_named).shown_as(
                "description TEXT\nwimpy PERCENT\nprompt FORMAT\nfprompt FORMAT\n\
                 auction|broadcast|brief|tinymap|shortadjectives|screenreader [on|off]\n\
                 color 256|16|off\ncharset utf-8|ascii\npage on|off|LINES\nshopstyle STYLE\n\
                 =1 COMMAND;COMMAND",
            ),
        ],
        "Shows or changes your options; \"default\" puts one back. Under your wimpy percent of \
         health you flee. A prompt, or fprompt in a fight, may be \"none\", or hold {hp} {HP} \
         {hp%} {mp} {MP} {mp%} {xp} {XP} {xp%} {lvl} {g} {tp} {sp} {ap} {i} {I} {a} {A} {h} {w} \
         {t} {T} {\\n}, and {N} for colour N. A macro runs up to ten commands when you type its \
         name.",
    )
    .for_players()
    .while_downed(),
    Command::new(
        "alias",
        &[
            form!("", |game, actor| show(game, actor, |it| &it.aliases, "aliases")),
            form!("TEXT", alias).shown_as("NAME=TEXT\nNAME="),
        ],
        "Lists your aliases, makes a word stand for the start of a line, or forgets one.",
    )
    .for_players()
    .while_downed(),
    Command::new(
        "macros",
        &[form!("", macros)],
        "Lists your macros. \"set =1 look;who\" makes one.",
    )
    .aliases(&["macro", "=?"])
    .for_players()
    .while_downed(),
    Command::new(
        "print",
        &[form!("[TEXT]", |game, actor, line: Option<FreeText>| print(
            game,
            actor,
            &line.unwrap_or_default().0
        ))],
        "Shows you a line, for use in a macro.",
    )
    .for_players()
    .while_downed(),
    Command::new("printline", &[form!("", print_rule)], "Shows you a rule.")
        .for_players()
        .while_downed(),
];

fn list_options(game: &mut Game, actor: ActorId) -> Outcome {
    let lines = OPTIONS.iter().map(|&option| shown(game, actor, option)).collect();
    game.list(actor, "Your options:", lines, "");
    Ok(())
}

fn set_named(game: &mut Game, actor: ActorId, name: Word, value: Option<FreeText>) -> Outcome {
    set(game, actor, &name.0, &value.unwrap_or_default().0)
}

pub(super) fn set(game: &mut Game, actor: ActorId, name: &str, value: &str) -> Outcome {
    let name = name.to_lowercase().replace("colour", "color");
    if value.len() > LONGEST {
        return refuse(text!["That is over ", LONGEST, " characters."]);
    } else if name.len() > 1 && name.starts_with('=') {
        return define(game, actor, |it| &mut it.macros, &name, value);
    }
    let Some(&(name, kind)) = OPTIONS.iter().find(|option| option.0 == name) else {
        let advice = suggestion(&name, OPTIONS.iter().map(|option| option.0));
        return refuse(text!["There is no option \"", name, "\".", advice]);
    };
    if name == "description" {
        unless(game.why_cannot_speak(actor))?;
    }
    let value = read(kind, value, game.option(actor, name).is_some())?;
    game.set_option(actor, name, value);
    game.send_preferences(actor);
    game.tell(actor, shown(game, actor, (name, kind)));
    Ok(())
}

/// The value to store for what was typed, or `None` for the default. A switch with no value is
/// flipped.
fn read(kind: Kind, typed: &str, is_changed: bool) -> Result<Option<&str>, Refusal> {
    let one_of = |words: &[&'static str]| {
        let word = words.iter().copied().find(|word| word.eq_ignore_ascii_case(typed));
        word.ok_or_else(|| because(text!["Choose from: ", words.join(", "), ", default."]))
    };
    Ok(match kind {
        _ if typed.eq_ignore_ascii_case("default") => None,
        Kind::Switch(usual) => {
            let other = if usual == "on" { "off" } else { "on" };
            let is_other =
                if typed.is_empty() { !is_changed } else { one_of(&["on", "off"])? == other };
            is_other.then_some(other)
        }
        Kind::Choice(words) => Some(one_of(words)?),
        Kind::Rows => match typed.parse::<u16>() {
            Ok(5..) => Some(typed),
            _ => Some(one_of(&["on", "off"]).or(refuse("Give on, off, or 5 or more lines."))?),
        },
        _ if typed.is_empty() => return Err(Refusal::Usage),
        Kind::Percent if Number::<u8>::parse(typed.trim_end_matches('%'))? > 100 => {
            return refuse("A percent is at most 100.");
        }
        Kind::Percent => Some(typed.trim_end_matches('%')),
        Kind::Words if typed.eq_ignore_ascii_case("none") => Some("none"),
        Kind::Words => Some(typed),
    })
}

fn shown(game: &Game, actor: ActorId, (name, kind): (&str, Kind)) -> Text {
    let usual = match kind {
        Kind::Switch(usual) => usual,
        Kind::Rows => "off",
        _ => "default",
    };
    text!["  ", column(command(name), 17), game.option(actor, name).unwrap_or(usual)]
}

fn alias(game: &mut Game, actor: ActorId, FreeText(rest): FreeText) -> Outcome {
    let (name, line) = rest.split_once('=').unwrap_or_else(|| first_word(&rest));
    let name = name.trim().to_lowercase();
    if name.is_empty() || name.contains(' ') || name == "alias" {
        return refuse("An alias is one word, and not \"alias\".");
    }
    define(game, actor, |it| &mut it.aliases, &name, line.trim())
}

fn macros(game: &mut Game, actor: ActorId) -> Outcome {
    show(game, actor, |it| &it.macros, "macros")
}

type Shortcuts = BTreeMap<String, String>;

fn show(
    game: &mut Game,
    actor: ActorId,
    of: fn(&AccountData) -> &Shortcuts,
    kind: &str,
) -> Outcome {
    let all = game.state[actor].durable.account.iter().flat_map(|it| of(it));
    let lines = all.map(|(name, line)| text!["  ", column(command(name), 12), line]).collect();
    game.list(actor, &format!("Your {kind}:"), lines, text!["You have no ", kind, "."]);
    Ok(())
}

/// Defines an alias or a macro, or forgets it if `line` is empty.
fn define(
    game: &mut Game,
    actor: ActorId,
    of: fn(&mut AccountData) -> &mut Shortcuts,
    name: &str,
    line: &str,
) -> Outcome {
    require_typed(game, actor)?;
    let all = of(game.account_mut(actor));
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

fn print_rule(game: &mut Game, actor: ActorId) -> Outcome {
    print(game, actor, &"-".repeat(if game.uses_screen_reader(actor) { 0 } else { 78 }))
}
