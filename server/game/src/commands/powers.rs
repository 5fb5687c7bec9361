//! An admin's commands for changing and moderating players and mobs.

use chitter_content::{BuffId, ItemId, QuestToken, RaceId, Skill};
use chitter_text::{Text, text};

use super::{
    Command, Outcome, Refusal,
    admin::staff,
    args::{Arg, Carried, Form, FreeText, Keyword, Number, Quoted, Reader, Subject, Word, form},
    because,
    catalogue::list_buffs,
    refuse,
};
use crate::{
    Game, Role,
    matching::Fit,
    state::{ActorId, Item, Letter, Source},
    systems::{buffs, levelling, loot, mail, quests},
    words::{column, count, first_word, skip_word},
};

pub(super) const fn power(
    name: &'static str,
    forms: &'static [Form],
    help: &'static str,
) -> Command {
    staff(Command::new(name, forms, help), Role::Admin)
}

pub(super) const COMMANDS: &[Command] = &[
    staff(
        Command::new(
            "locate",
            &[form!("NAME", locate)],
            "Finds players and mobs anywhere. * stands for any letters.",
        ),
        Role::Builder,
    ),
    power(
        "buff",
        &[form!("[WHO] ID", buff), form!("list|search [TEXT]", list_buffs)],
        "Gives a buff, or with an id below 0 removes it.",
    ),
    power(
        "grant",
        &[form!("[WHO] N (experience|xp)", grant).shown_as("[WHO] N experience")],
        "Gives experience.",
    ),
    power(
        "skillset",
        &[form!("[WHO] SKILL LEVEL", skillset).shown_as("[WHO] SKILL LEVEL\n[WHO] all LEVEL")],
        "Sets a skill's level.",
    ),
    power(
        "questtoken",
        &[form!("TOKEN", quest_token), form!("list", list_tokens), form!("all", list_quests)],
        "Gives you a quest token, or with a leading - erases the quest; or lists yours, or all.",
    ),
    power(
        "paz",
        &[form!("[WHO]", |game, actor, who: Subject| set_vitals(game, actor, who, i32::MAX))],
        "Restores health and mana.",
    ),
    power(
        "zap",
        &[form!("[WHO]", |game, actor, who: Subject| set_vitals(game, actor, who, 1))],
        "Brings health and mana down to 1.",
    ),
    power(
        "command",
        &[form!("WHO TEXT", force)],
        "Has someone run a command, with no more than a player's powers.",
    )
    .aliases(&["cmd"]),
    power(
        "rename",
        &[form!("ITEM \"NAME\" [\"STYLE\"]", rename)],
        "Renames one carried item. STYLE is as an item's displayname.",
    ),
    power("redescribe", &[form!("ITEM \"TEXT\"", redescribe)], "Describes one carried item anew."),
    power(
        "formset",
        &[form!("[WHO] RACE", form_set).shown_as("[WHO] RACE\n[WHO] revert")],
        "Changes someone's form until it is changed back.",
    ),
    power(
        "mudmail",
        &[
            form!("TEXT", |game, actor, words: FreeText| mudmail(
                game,
                actor,
                words,
                Letter::default()
            )),
            form!("TEXT with N gold|coins|coin", mail_gold),
            form!("TEXT with item ID", mail_item),
        ],
        "Sends a letter to every player, online or not.",
    ),
    power("server", &[form!("{day|night}", server)], "Turns the game's clock to dawn, or to dusk."),
];

fn done(game: &mut Game, actor: ActorId, subject: ActorId, what: &str) -> Outcome {
    tracing::info!(by = ?game.state[actor].vitals.name, on = ?game.state[subject].vitals.name, ?what, "an admin acted");
    game.tell(actor, text![game.the(subject), ": ", what, "."]);
    Ok(())
}

fn locate(game: &mut Game, actor: ActorId, FreeText(name): FreeText) -> Outcome {
    const MOST: usize = 100;
    let pattern = name.to_lowercase();
    let fits = |&it: &ActorId| {
        let name = game.state[it].vitals.name.to_lowercase();
        pattern
            .split('*')
            .try_fold(name.as_str(), |left, part| Some(left.split_once(part)?.1))
            .is_some()
    };
    let players = game.state.players().filter(|&it| !game.is_unseen_by(actor, it));
    let found = players.chain(game.state.mobs()).filter(fits).take(MOST);
    let lines = found.map(|it| {
        text!["  ", column(game.name(it), 26), column(game.here(it).id.0, 7), &game.here(it).title]
    });
    game.list(actor, "Found:", lines.collect(), "Nobody has such a name.");
    Ok(())
}

fn buff(
    game: &mut Game,
    actor: ActorId,
    Subject(subject): Subject,
    Number(id): Number<i32>,
) -> Outcome {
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

fn grant(
    game: &mut Game,
    actor: ActorId,
    Subject(subject): Subject,
    Number(amount): Number<u64>,
) -> Outcome {
    levelling::grant_xp(game, subject, amount);
    done(game, actor, subject, &format!("{amount} experience"))
}

fn skillset(
    game: &mut Game,
    actor: ActorId,
    Subject(subject): Subject,
    Word(name): Word,
    Number(level): Number<i32>,
) -> Outcome {
    let (name, content) = (name.to_lowercase(), game.content.clone());
    let skills = content.skills().filter(|it| name == "all" || it.name() == name);
    let levels = Vec::from_iter(skills.map(|&it| (it, level.clamp(0, content.top_level(it)))));
    let Some(level) = levels.iter().map(|&(_, level)| level).max() else {
        let names = Text::join(content.skills().map(Skill::name), ", ");
        return refuse(text!["The skills are: ", names, "."]);
    };
    game.state.durable_mut(subject).skills.extend(levels);
    done(game, actor, subject, &format!("{name} at level {level}"))
}

fn list_tokens(game: &mut Game, actor: ActorId) -> Outcome {
    let own = game.state[actor].durable.quests.iter();
    let lines = own.map(|(quest, step)| text!["  ", quest.0, "-", step]);
    game.list(actor, "Your tokens:", lines.collect(), "You have none.");
    Ok(())
}

fn list_quests(game: &mut Game, actor: ActorId) -> Outcome {
    let lines = game.content.quests.values().map(|quest| {
        let steps = Text::join(quest.steps.iter().map(|step| &step.id), ", ");
        text!["  ", column(quest.id.0, 8), &quest.name, ": ", steps]
    });
    game.list(actor, "Quests:", lines.collect(), "This world has no quests.");
    Ok(())
}

fn quest_token(game: &mut Game, actor: ActorId, Word(typed): Word) -> Outcome {
    if game.state[actor].is_console() {
        return refuse("Only a character can hold a token.");
    }
    let mut token: QuestToken = typed.trim_start_matches('-').parse().map_err(because::<String>)?;
    let mut steps = game.content.quests.get(&token.quest).into_iter().flat_map(|it| &it.steps);
    let step = steps.find(|it| it.id.eq_ignore_ascii_case(&token.step));
    token.step.clone_from(&step.ok_or_else(|| because("No quest has that step."))?.id);
    let (is_erased, news) = (typed.starts_with('-'), format!("token {}", typed.to_lowercase()));
    done(game, actor, actor, &news)?;
    match is_erased {
        true => quests::set(game, actor, token.quest, None),
        false => quests::force(game, actor, &token),
    }
    Ok(())
}

fn set_vitals(game: &mut Game, actor: ActorId, Subject(subject): Subject, value: i32) -> Outcome {
    game.force_health(subject, value);
    game.set_mana(subject, value);
    done(game, actor, subject, &format!("{} health", game.state[subject].vitals.health))
}

fn force(game: &mut Game, actor: ActorId, Subject(subject): Subject, line: FreeText) -> Outcome {
    game.queue_command(subject, &line.0, 0, Source::Script);
    done(game, actor, subject, &line.0)
}

fn rename(
    game: &mut Game,
    actor: ActorId,
    Carried(place): Carried,
    Quoted(name): Quoted,
    style: Option<Quoted>,
) -> Outcome {
    let display_name = game.styled_name(&name, style.as_ref().map_or("", |it| &it.0));
    let changes = game.state.durable_mut(actor).pack[place].changes_mut();
    (changes.name, changes.display_name) = (Some(name), display_name);
    done(game, actor, actor, "item renamed")
}

fn redescribe(
    game: &mut Game,
    actor: ActorId,
    Carried(place): Carried,
    Quoted(words): Quoted,
) -> Outcome {
    game.state.durable_mut(actor).pack[place].changes_mut().description = Some(words);
    done(game, actor, actor, "item described")
}

/// A race whose form to take, or `None` for the actor's own.
struct RaceOrOwn(Option<RaceId>);

impl Arg for RaceOrOwn {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let name = reader.words();
        reader.note_fit(Fit::Exact);
        match reader.game.content.races.values().find(|it| it.name.eq_ignore_ascii_case(name)) {
            None if !name.eq_ignore_ascii_case("revert") => {
                refuse(text!["There is no race \"", name, "\"."])
            }
            race => Ok(Self(race.map(|it| it.id))),
        }
    }
}

fn form_set(
    game: &mut Game,
    actor: ActorId,
    Subject(subject): Subject,
    RaceOrOwn(race): RaceOrOwn,
) -> Outcome {
    game.take_form(subject, race);
    done(game, actor, subject, &format!("now {}", game.race_of(subject).name))
}

fn mail_gold(game: &mut Game, actor: ActorId, words: FreeText, Word(sum): Word) -> Outcome {
    mudmail(game, actor, words, Letter { gold: Number::parse(&sum)?, ..Letter::default() })
}

fn mail_item(game: &mut Game, actor: ActorId, words: FreeText, Word(id): Word) -> Outcome {
    let id: ItemId = Number::parse(&id)?;
    if !game.content.items.contains_key(&id) {
        return refuse("There is no such item.");
    }
    let item = Some(loot::new_item(game, id));
    let is_capped = |it: &Item| game.content.items.get(&it.id).is_some_and(|it| it.max.is_some());
    if item.iter().flat_map(Item::with_contents).any(is_capped) {
        return refuse("That item, or one in it, has a max, so every player cannot be sent one.");
    }
    mudmail(game, actor, words, Letter { item, ..Letter::default() })
}

fn mudmail(game: &mut Game, actor: ActorId, FreeText(words): FreeText, gift: Letter) -> Outcome {
    let opening = first_word(skip_word(&words, &["to"])).0.trim_end_matches([',', ':']);
    if game.is_name_taken(opening) {
        let advice = "If it is for everyone, put its text in double quotes.";
        return refuse(text!["mudmail goes to every player, not only to ", opening, ". ", advice]);
    }
    let lower = words.to_lowercase();
    let ending = lower.rsplit_once(" with ").map_or("", |it| it.1);
    let is_a_gift = ending.contains(|it: char| it.is_ascii_digit())
        && ending.split(' ').any(|word| ["gold", "item"].contains(&word));
    if is_a_gift && !words.ends_with('"') {
        let forms = "\"with N gold\" or \"with item ID\"";
        return refuse(text![
            "A letter ends in one of ",
            forms,
            ". Put other text in double quotes."
        ]);
    }
    let words = words.strip_prefix('"').and_then(|it| it.strip_suffix('"')).unwrap_or(&words);
    let (Letter { gold, item, .. }, words) = (gift, words.to_owned());
    let letter = Letter { words, gold, item, ..mail::signed_by(game, actor) };
    let readers = mail::send_to_all(game, letter);
    done(game, actor, actor, &format!("sent to {}", count(readers, "player")))
}

fn server(game: &mut Game, actor: ActorId, Keyword(half): Keyword) -> Outcome {
    game.set_time(if half == "day" { game.dawn() } else { game.dusk() });
    done(game, actor, actor, &format!("it is now {}", game.time()))
}
