//! An admin's commands for changing and moderating players and mobs.

use chitter_content::{BuffId, QuestToken, Skill};
use chitter_text::{Text, text};

use super::{
    Command, Outcome, Refusal, Source,
    admin::{number, staff},
    because,
    items::{carried, gold_amount},
    refuse, required,
};
use crate::{
    Game, Role,
    agenda::FollowUp,
    state::{ActorId, Item, Letter},
    systems::{buffs, growth, post},
    words::{column, count, first_word, is_self, split_at_word},
};

pub(super) const fn power(
    name: &'static str,
    handler: super::Handler,
    usage: &'static str,
    help: &'static str,
) -> Command {
    staff(Command::new(name, handler, usage, help), Role::Admin)
}

pub(super) const COMMANDS: &[Command] = &[
    staff(
        Command::new(
            "locate",
            locate,
            "locate NAME",
            "Finds players and mobs anywhere. * stands for any letters.",
        ),
        Role::Builder,
    ),
    power(
        "buff",
        buff,
        "buff [WHO] ID\nbuff list\nbuff search TEXT",
        "Gives a buff, or with an id below 0 removes it.",
    ),
    power("grant", grant, "grant [WHO] N experience", "Gives experience."),
    power(
        "skillset",
        skillset,
        "skillset [WHO] SKILL LEVEL\nskillset [WHO] all LEVEL",
        "Sets a skill's level.",
    ),
    power(
        "questtoken",
        quest_token,
        "questtoken TOKEN\nquesttoken list\nquesttoken all",
        "Gives you a quest token, or with a leading - erases the quest; or lists yours, or all.",
    ),
    power(
        "paz",
        |game, actor, rest| set_vitals(game, actor, rest, i32::MAX),
        "paz [WHO]",
        "Restores health and mana.",
    ),
    power(
        "zap",
        |game, actor, rest| set_vitals(game, actor, rest, 1),
        "zap [WHO]",
        "Brings health and mana down to 1.",
    ),
    power(
        "command",
        force,
        "command WHO TEXT",
        "Has someone run a command, with no more than a player's powers.",
    )
    .aliases(&["cmd"]),
    power(
        "rename",
        rename,
        "rename ITEM \"NAME\" [\"STYLE\"]",
        "Renames one carried item. STYLE is as an item's displayname.",
    ),
    power("redescribe", redescribe, "redescribe ITEM \"TEXT\"", "Describes one carried item anew."),
    power(
        "formset",
        form_set,
        "formset [WHO] RACE\nformset [WHO] revert",
        "Changes someone's form until it is changed back.",
    ),
    power(
        "mudmail",
        mudmail,
        "mudmail TEXT\nmudmail TEXT with N gold\nmudmail TEXT with item ID",
        "Sends a letter to every player, online or not.",
    ),
    power(
        "server",
        server,
        "server day\nserver night",
        "Turns the game's clock to dawn, or to dusk.",
    ),
];

/// Someone here, or a player anywhere; with no name, the admin.
fn subject(game: &Game, actor: ActorId, who: &str) -> Result<ActorId, Refusal> {
    if game.world[actor].is_console() && (who.is_empty() || is_self(who)) {
        return refuse("Say whom that is for.");
    }
    let here =
        if who.is_empty() || is_self(who) { Some(actor) } else { game.find_actor(actor, who) };
    game.world
        .player_named(who)
        .or(here)
        .ok_or_else(|| because(text!["There is nobody called \"", who, "\"."]))
}

/// What comes before the last word, and that word.
fn last_word(line: &str) -> Result<(&str, &str), Refusal> {
    Ok(required(line)?.rsplit_once(' ').map_or(("", line), |(start, last)| (start.trim(), last)))
}

fn done(game: &mut Game, actor: ActorId, subject: ActorId, what: &str) -> Outcome {
    tracing::info!(by = ?game.world[actor].body.name, on = ?game.world[subject].body.name, ?what, "an admin acted");
    game.tell(actor, text![game.the(subject), ": ", what, "."]);
    Ok(())
}

fn locate(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    const MOST: usize = 100;
    let pattern = required(rest)?.to_lowercase();
    let fits = |&it: &ActorId| {
        let name = game.world[it].body.name.to_lowercase();
        pattern
            .split('*')
            .try_fold(name.as_str(), |left, part| Some(left.split_once(part)?.1))
            .is_some()
    };
    let found = game.world.players().chain(game.world.mobs()).filter(fits).take(MOST);
    let lines = found.map(|it| {
        text!["  ", column(game.name(it), 26), column(game.here(it).id.0, 7), &game.here(it).title]
    });
    game.list(actor, "Found:", lines.collect(), "Nobody has such a name.");
    Ok(())
}

fn buff(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    if let ("list" | "search", part) = first_word(rest) {
        let all = game.content.buffs.values().map(|it| (it.id.to_string(), &it.name));
        return super::admin::catalogue(game, actor, super::admin::matching(all, part));
    }
    let (who, id) = last_word(rest)?;
    let (subject, id) = (subject(game, actor, who)?, number::<i32>(id)?);
    let buff = BuffId(id.saturating_abs());
    if !game.content.buffs.contains_key(&buff) {
        return refuse(text!["There is no buff ", buff.0, "."]);
    } else if id < 0 {
        buffs::cancel(game, subject, |it| it.id == buff);
    } else {
        buffs::give(game, subject, buff);
    }
    done(game, actor, subject, &format!("buff {id}"))
}

fn grant(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    let (who, amount) = last_word(rest.trim_end_matches("experience").trim())?;
    let (subject, amount) = (subject(game, actor, who)?, number(amount)?);
    growth::grant_xp(game, subject, amount);
    done(game, actor, subject, &format!("{amount} experience"))
}

fn skillset(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    let (start, level) = last_word(rest)?;
    let ((who, name), level) =
        (last_word(start)?, number::<i32>(level)?.clamp(0, Skill::MAX_LEVEL));
    let subject = subject(game, actor, who)?;
    let skills: Vec<_> =
        Skill::ALL.iter().filter(|it| name == "all" || it.name() == name).collect();
    if skills.is_empty() {
        return refuse(text![
            "The skills are: ",
            Text::join(Skill::ALL.iter().map(|it| it.name()), ", "),
            "."
        ]);
    }
    game.world.estate_mut(subject).skills.extend(skills.into_iter().map(|&skill| (skill, level)));
    done(game, actor, subject, &format!("{name} at level {level}"))
}

fn quest_token(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    let own =
        game.world[actor].estate.quests.iter().map(|(quest, step)| text!["  ", quest.0, "-", step]);
    let all = game.content.quests.values().map(|quest| {
        let steps = Text::join(quest.steps.iter().map(|step| &step.id), ", ");
        text!["  ", column(quest.id.0, 8), &quest.name, ": ", steps]
    });
    match required(rest)? {
        "list" => game.list(actor, "Your tokens:", own.collect(), "You have none."),
        "all" => game.list(actor, "Quests:", all.collect(), "This world has no quests."),
        _ if game.world[actor].is_console() => return refuse("Only a character can hold a token."),
        _ => {
            let token: QuestToken =
                rest.trim_start_matches('-').parse().map_err(because::<String>)?;
            let is_real =
                game.content.quests.get(&token.quest).and_then(|it| it.position(&token.step));
            is_real.ok_or_else(|| because("No quest has that step."))?;
            game.agenda.follow_up(match rest.starts_with('-') {
                true => FollowUp::EraseQuest(actor, token.quest),
                false => FollowUp::GiveQuest(actor, token),
            });
            return done(game, actor, actor, &format!("token {rest}"));
        }
    }
    Ok(())
}

fn set_vitals(game: &mut Game, actor: ActorId, who: &str, value: i32) -> Outcome {
    let subject = subject(game, actor, who)?;
    game.set_health(subject, value);
    game.set_mana(subject, value);
    done(game, actor, subject, &format!("{} health", game.world[subject].body.health))
}

fn force(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    let (who, line) = first_word(rest);
    let subject = subject(game, actor, required(who)?)?;
    game.queue_command(subject, required(line)?, 0, Source::Script);
    done(game, actor, subject, line)
}

/// The place of the carried item before the first quote, and the quoted texts.
fn item_and_texts<'a>(
    game: &Game,
    actor: ActorId,
    rest: &'a str,
) -> Result<(usize, Vec<&'a str>), Refusal> {
    let (item, texts) = rest.split_once('"').ok_or(Refusal::Usage)?;
    let texts: Vec<_> = texts.split('"').step_by(2).map(str::trim).collect();
    required(texts[0])?;
    Ok((carried(game, actor, item.trim())?[0], texts))
}

fn rename(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    let (place, texts) = item_and_texts(game, actor, rest)?;
    let display_name = game.styled_name(texts[0], texts.get(1).unwrap_or(&""));
    let changes = game.world.estate_mut(actor).pack[place].changes_mut();
    (changes.name, changes.display_name) = (Some(texts[0].to_owned()), display_name);
    done(game, actor, actor, "item renamed")
}

fn redescribe(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    let (place, texts) = item_and_texts(game, actor, rest)?;
    game.world.estate_mut(actor).pack[place].changes_mut().description = Some(texts[0].to_owned());
    done(game, actor, actor, "item described")
}

fn form_set(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    let (who, name) = last_word(rest)?;
    let race =
        game.content.races.values().find(|it| it.name.eq_ignore_ascii_case(name)).map(|it| it.id);
    if race.is_none() && name != "revert" {
        return refuse(text!["There is no race \"", name, "\"."]);
    }
    let subject = subject(game, actor, who)?;
    game.take_form(subject, race);
    done(game, actor, subject, &format!("now {}", game.race_of(subject).name))
}

fn mudmail(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    let mut letter = Letter {
        from: game.world[actor].body.name.clone(),
        words: required(rest)?.to_owned(),
        ..Letter::default()
    };
    if let Some((words, gift)) = split_at_word(rest, "with") {
        if let Some(gold) = gold_amount(gift)?.filter(|&gold| gold < u64::MAX) {
            (letter.words, letter.gold) = (words.to_owned(), gold);
        } else if let ("item", id) = first_word(gift) {
            let id = Some(number(id)?).filter(|id| game.content.items.contains_key(id));
            let id = id.ok_or_else(|| because("There is no such item."))?;
            (letter.words, letter.item) = (words.to_owned(), Some(Item::new(id)));
        }
    }
    let readers = post::circulate(game, letter);
    done(game, actor, actor, &format!("sent to {}", count(readers, "player")))
}

fn server(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    match rest {
        "day" => game.set_time(game.dawn()),
        "night" => game.set_time(game.dusk()),
        _ => return Err(Refusal::Usage),
    }
    done(game, actor, actor, &format!("it is now {}", game.time()))
}
