//! The lines that mobs are given to run.

use chitter_content::audit::{Code, Site};
use chitter_game::vocabulary::{Shout, mob_commands, mob_word, player_word, split};
use chitter_text::{closest, did_you_mean, quote};

/// The commands in which `!20` means item 20, and is not just something to say.
const ITEM_COMMANDS: &[&str] =
    &["drink", "drop", "eat", "equip", "get", "give", "remove", "show", "use"];

/// Any room's exit counts as a command, since a mob may be put anywhere.
pub(super) fn check(line: &str, site: Site) {
    let audit = site.audit();
    for (position, command) in line.split(';').enumerate() {
        let (written, rest) = split(command);
        let word = written.to_lowercase();
        if word.is_empty() || audit.is_exit(&word) || audit.is_exit(&command.trim().to_lowercase())
        {
            continue;
        }
        match mob_word(audit.aliases().get(&word).map_or(&word, |meant| split(meant).0)) {
            Some("callforhelp") => check_call(rest, site),
            Some("go") => check_destination(rest, site.narrowed(rest)),
            Some("givequest") => site.narrowed(split(rest).0).check_token(split(rest).0),
            Some("attack") if is_name(rest) => site.narrowed(rest).check_fits_mob(rest),
            Some("drink" | "drop" | "eat" | "equip" | "get") if is_name(rest) => {
                site.narrowed(rest).check_fits_item(rest);
            }
            Some(name) if ITEM_COMMANDS.contains(&name) => check_items(rest, site),
            Some(_) => {}
            None => report_unknown(&word, position > 0, site.narrowed(written)),
        }
    }
}

fn report_unknown(word: &str, follows_semicolon: bool, site: Site) {
    let otherwise = match follows_semicolon {
        true => "`;` starts a new command; in speech, use a comma",
        false => "to show an action, start with `emote`; for speech, with `say`",
    };
    let help = if player_word(site.audit().games(), word).is_some() {
        "only players can do that; a mob can `emote` it".to_owned()
    } else if let Some(meant) = closest(word, mob_commands()) {
        did_you_mean(meant)
    } else if let Some(exit) = closest(word, site.audit().exit_names()) {
        format!("did you mean the exit `{exit}`? If not, {otherwise}")
    } else {
        otherwise.to_owned()
    };
    site.error(Code::UnknownCommand, &format!("mobs have no command {}", quote(word)), &help);
}

fn check_destination(written: &str, site: Site) {
    if let Ok(room) = written.parse() {
        return site.check_room(room);
    }
    // `go` takes the start of a name, and skips words such as `to the` before it.
    let last = written.split_whitespace().next_back().unwrap_or_default().to_lowercase();
    let audit = site.audit();
    if !["home", "portal"].contains(&&*last)
        && mob_word(&last).is_none()
        && !audit.is_exit(&last)
        && !audit.exit_names().flat_map(|name| name.split(' ')).any(|word| word.starts_with(&last))
    {
        let cure = "write an exit's name, a room's id or `home`";
        let meant = closest(&last, audit.exit_names().chain(["home"]));
        let message = format!("no room has an exit {}", quote(written));
        site.error(Code::UnknownExit, &message, &meant.map_or(cure.into(), did_you_mean));
    }
}

fn check_call(argument: &str, site: Site) {
    // A lone field that is nearly a name is taken for one, so that the slip is reported.
    let call = Shout::parse(argument, |field| site.nearest_mob_name(field).is_some());
    let first = argument.split(':').next().unwrap_or_default().trim();
    let is_garbled = call.name == Some(first)
        && site.nearest_mob_name(first).is_none()
        && (argument.matches(':').count() > 1 || first.contains(|c: char| c.is_ascii_digit()));
    if is_garbled {
        let message = format!("{} is not a number of rooms or helpers", quote(first));
        let help = "write `callforhelp 5:mob name:emote`, with a whole number or with none";
        site.narrowed(first).error(Code::BadValue, &message, help);
    } else if let Some(name) = call.name {
        site.narrowed(name).check_mob_name(name);
    }
}

/// Whether a command's argument picks its target by name, and not by id or wholesale.
fn is_name(argument: &str) -> bool {
    let is_wholesale = |word| matches!(word, "all" | "everything" | "gold" | "coins" | "random");
    argument.contains(char::is_alphabetic)
        && !argument.starts_with(['!', '@', '#', '*'])
        && !argument.to_lowercase().split_whitespace().any(is_wholesale)
}

fn check_items(arguments: &str, site: Site) {
    for word in arguments.split_whitespace() {
        if let Some(id) = word.strip_prefix('!').and_then(|id| id.parse().ok()) {
            site.narrowed(word).check_item(id);
        }
    }
}
