//! Commands that show records, about a player and about the world.

use std::collections::BTreeMap;

use chitter_content::{Lighting, Pvp};
use chitter_text::{Text, text};

use super::{
    Command, Outcome,
    args::{Form, Keyword, Word, form},
    because, refuse,
};
use crate::{
    Game, minigames,
    state::ActorId,
    systems::{access::harming, achievements},
    words::{column, count, duration},
};

/// How many names each part of the leaderboard has.
const PLACES: usize = 10;

const fn record(name: &'static str, forms: &'static [Form], help: &'static str) -> Command {
    Command::new(name, forms, help).for_players().while_downed()
}

pub(super) const COMMANDS: &[Command] = &[
    record("time", &[form!("", time)], "Tells the time of day, and the date.").aliases(&["date"]),
    record("biome", &[form!("", biome)], "Describes the terrain here, and its light.")
        .offered_if(|content| content.rooms.values().any(|room| room.biome.is_some())),
    record(
        "cooldowns",
        &[form!("", cooldowns)],
        "Lists the skills that you must wait to use again.",
    ),
    record("history", &[form!("[KIND]", history)], "Lists what has lately happened to you.")
        .aliases(&["log"])
        .in_full(),
    record("killstats", &[form!("[{race|zone|pvp}]", kills)], "Counts your kills.")
        .aliases(&["kills", "kd", "killstat"]),
    record(
        "jobs",
        &[form!("", jobs)],
        "Shows how far your skills have taken you in each profession.",
    )
    .offered_if(|content| !content.wording.professions.is_empty()),
    record("visited", &[form!("", visited)], "Shows how much of each zone you have seen."),
    record("leaderboard", &[form!("", leaderboard)], "Lists the greatest players, online or not.")
        .aliases(&["highscore", "topscore"]),
    record("pvp", &[form!("", pvp)], "Says where players may fight each other."),
    record("motd", &[form!("", motd)], "Shows the message of the day."),
];

fn time(game: &mut Game, actor: ActorId) -> Outcome {
    let time = game.time();
    let month = game.content.calendar.months.get(time.month as usize - 1);
    let month = month.cloned().unwrap_or_else(|| format!("month {}", time.month));
    let half = if time.is_night { "night" } else { "day" };
    let date = text!["day ", time.day, " of the year ", time.year, ", in ", month];
    game.tell(actor, text!["It is ", time.to_string(), " and ", half, ": ", date, "."]);
    Ok(())
}

fn biome(game: &mut Game, actor: ActorId) -> Outcome {
    let biome =
        game.biome(game.here(actor)).ok_or_else(|| because("This place is of no special kind."))?;
    let light = match game.lighting(game.here(actor)).unwrap_or(biome.lighting) {
        Lighting::Dark => "It is dark at any hour.",
        Lighting::Natural => "It is dim at night.",
        Lighting::Lit => "It is lit at any hour.",
    };
    let symbol =
        if game.uses_screen_reader(actor) { text![] } else { text![" (", &biome.symbol, ")"] };
    let parts = [text![&biome.name, symbol, "."], biome.description.clone(), light.into()];
    game.tell(actor, Text::join(parts.into_iter().filter(|it| !it.is_empty()), " "));
    Ok(())
}

fn cooldowns(game: &mut Game, actor: ActorId) -> Outcome {
    let names = game.state[actor].vitals.cooldowns.keys();
    let waits = names.map(|name| (name, game.cooldown(actor, name))).filter(|it| it.1 > 0);
    let lines = waits.map(|(name, rounds)| {
        text!["  ", column(name, 14), duration(rounds * game.rules.round_ms)]
    });
    game.list(actor, "You must wait:", lines.collect(), "You are ready for anything.");
    Ok(())
}

fn history(game: &mut Game, actor: ActorId, kind: Option<Word>) -> Outcome {
    let events = game.state[actor].vitals.history.iter();
    let mut events = events
        .filter(|it| kind.iter().all(|kind| kind.0.eq_ignore_ascii_case(&it.kind)))
        .peekable();
    if let Some(Word(kind)) = kind.as_ref().filter(|_| events.peek().is_none()) {
        return refuse(text!["There is nothing of the kind \"", kind, "\" in your history."]);
    }
    let lines = events.map(|event| {
        let minutes = game.state.now.saturating_sub(event.at) / 60_000;
        let ago = text![duration((minutes * 60_000).max(60_000)), " ago"];
        text!["  ", column(ago, 24), column(&event.kind, 9), game.markup(&event.words)]
    });
    game.list(
        actor,
        "Your history:",
        lines.collect(),
        "Nothing worth noting has happened to you yet.",
    );
    Ok(())
}

fn kills(game: &mut Game, actor: ActorId, by: Option<Keyword>) -> Outcome {
    let by = by.as_ref().map_or("", |it| it.0.as_str());
    let durable = &game.state[actor].durable;
    let mut totals = match by {
        "race" => achievements::kills_by(game, actor, |mob| game.race(mob.race).name.as_str()),
        "zone" => achievements::kills_by(game, actor, |mob| game.home_of(mob.id)),
        "pvp" => BTreeMap::new(),
        _ => achievements::kills_by(game, actor, |mob| mob.name.as_str()),
    };
    totals.extend(
        (by == "pvp" && durable.player_kills > 0)
            .then_some(("players", durable.player_kills.into())),
    );
    let lines =
        totals.into_iter().map(|(name, kills)| text!["  ", column(name, 28), kills]).collect();
    let heading = format!("You have died {}, and killed:", count(durable.deaths, "time"));
    game.list(actor, &heading, lines, "You have no such kills.");
    Ok(())
}

fn jobs(game: &mut Game, actor: ActorId) -> Outcome {
    let lines = game.content.wording.professions.iter().map(|(name, skills)| {
        let completion = achievements::completion(game, actor, skills);
        let skills = Text::join(skills.iter().map(|skill| skill.name()), ", ");
        text!["  ", column(name, 20), column(text![completion, "%"], 6), skills]
    });
    game.list(actor, "Professions:", lines.collect(), "This world has no professions.");
    Ok(())
}

fn visited(game: &mut Game, actor: ActorId) -> Outcome {
    let lines = game.content.zones.values().filter_map(|zone| {
        let seen = Some(game.rooms_visited(actor, zone)).filter(|&seen| seen > 0)?;
        Some(text!["  ", column(&*zone.name, 28), seen, " of ", count(zone.rooms.len(), "room")])
    });
    game.list(actor, "You have seen:", lines.collect(), "You have seen nothing yet.");
    Ok(())
}

fn leaderboard(game: &mut Game, actor: ActorId) -> Outcome {
    let columns = game.state.rankings().leaders().map(|leaders| {
        leaders.take(PLACES).map(|(name, score)| text![name, " ", score]).collect::<Vec<_>>()
    });
    if game.uses_screen_reader(actor) {
        let lines = ["Experience", "Gold", "Kills"].into_iter().zip(columns);
        let lines = lines.map(|(measure, best)| text![measure, ": ", Text::join(best, ", ")]);
        game.list(actor, "The greatest first:", lines.collect(), "");
    } else {
        let row = |place: usize| {
            text![
                column(place + 1, 3),
                Text::join(columns.iter().map(|it| column(it[place].clone(), 25)), "")
            ]
        };
        let heading = format!("   {:<25}{:<25}Kills", "Experience", "Gold");
        game.list(actor, &heading, (0..columns[0].len()).map(row).collect(), "");
    }
    for board in minigames::leaderboards(game, actor) {
        game.tell(actor, board);
    }
    Ok(())
}

fn pvp(game: &mut Game, actor: ActorId) -> Outcome {
    let (level, here) = (
        game.rules.pvp_level,
        if harming::allows_pvp(game, game.here(actor)) { "" } else { " not" },
    );
    let news = match game.rules.pvp {
        Pvp::Disabled => text!["Players cannot fight each other."],
        _ => text![
            "From level ",
            level,
            ", players may fight each other where that is allowed. Here it is",
            here,
            "."
        ],
    };
    game.tell(actor, news);
    Ok(())
}

fn motd(game: &mut Game, actor: ActorId) -> Outcome {
    game.tell(actor, game.markup(game.rules.motd.as_deref().unwrap_or("There is no news.")));
    Ok(())
}
