//! What players can see of their own characters.

use chitter_content::Stat;
use chitter_text::{Text, Tone, text};

use super::{
    Command, Outcome,
    args::{Keyword, form},
    training,
};
use crate::{
    Game, formulas, minigames,
    state::ActorId,
    systems::quests,
    words::{column, command, count, duration, gold},
};

pub(super) const COMMANDS: &[Command] = &[
    Command::new(
        "status",
        &[form!("", status), form!("train [STAT]", training::train).unlisted()],
        "Shows your level, health, stats and points to spend.",
    )
    .aliases(&["sta", "st", "stat", "stats", "score", "info"])
    .for_players()
    .while_downed(),
    Command::new(
        "experience",
        &[form!("[{chart}]", experience)],
        "Shows how far it is to your next level, or to the next ten.",
    )
    .aliases(&["exp", "xp", "tnl"])
    .for_players()
    .while_downed(),
    Command::new(
        "quests",
        &[form!("(all)", list_quests)],
        "Shows what to do next in each of your quests, and how far each count has got. To find a \
         quest, talk to anyone who is labelled with one. To hand something in, give it.",
    )
    .aliases(&["q", "quest", "journal"])
    .for_players()
    .while_downed(),
    Command::new(
        "conditions",
        &[form!("", conditions)],
        "Lists what is affecting you, and for how long.",
    )
    .aliases(&["c", "cond", "conds", "buffs", "affects"])
    .for_players()
    .while_downed(),
    Command::new("skills", &[form!("", skills)], "Lists the skills that you have learned.")
        .aliases(&["sk", "skill"])
        .for_players()
        .while_downed(),
];

fn progress(game: &Game, actor: ActorId) -> Text {
    let durable = &game.state[actor].durable;
    let to_go =
        formulas::xp_to_leave(durable.level, game.xp_scale(actor)).saturating_sub(durable.xp);
    text![
        Tone::Experience.paint(durable.xp),
        " (",
        to_go,
        " more for level ",
        durable.level + 1,
        ")"
    ]
}

fn status(game: &mut Game, actor: ActorId) -> Outcome {
    let (vitals, durable) = (&game.state[actor].vitals, &game.state[actor].durable);
    let alignment = formulas::alignment_name(vitals.alignment);
    let mut view =
        text![game.name(actor), ", level ", durable.level, " ", &game.race_of(actor).name];
    view.push(text![" (", alignment, ")"]);
    for title in minigames::titles(game, actor) {
        view.push(text![", ", title]);
    }
    let mut rows = vec![
        ("health", text![vitals.health, "/", game.max_health(actor)]),
        ("mana", text![vitals.mana, "/", game.max_mana(actor)]),
        ("armour", text![game.defense(actor)]),
        ("experience", progress(game, actor)),
        ("gold", gold(durable.gold)),
        ("kills", text![durable.kills.values().copied().map(u64::from).sum::<u64>()]),
        ("deaths", text![durable.deaths]),
    ];
    rows.extend(
        game.rules.death_is_permanent.then(|| ("extra lives", text![game.extra_lives(actor)])),
    );
    rows.extend(Stat::ALL.iter().map(|&stat| (stat.name(), text![game.stat(actor, stat)])));
    for (label, value) in rows {
        view.line(text!["  ", column(Tone::Faint.paint(label), 12), value]);
    }
    if durable.stat_points > 0 || durable.training_points > 0 {
        view.line(text![
            training::points(game, actor),
            " Type ",
            command("train"),
            " to spend them."
        ]);
    }
    game.tell(actor, view);
    Ok(())
}

fn experience(game: &mut Game, actor: ActorId, chart: Option<Keyword>) -> Outcome {
    let mut view = text!["Experience: ", progress(game, actor)];
    let now = game.state[actor].durable.level;
    for level in (now..now.saturating_add(10)).filter(|_| chart.is_some()) {
        let xp = formulas::xp_to_leave(level, game.xp_scale(actor));
        view.line(text!["  ", column(text!["level ", level + 1], 11), Tone::Experience.paint(xp)]);
    }
    game.tell(actor, view);
    Ok(())
}

fn list_quests(game: &mut Game, actor: ActorId) -> Outcome {
    game.tell(actor, quests::journal(game, actor));
    Ok(())
}

fn conditions(game: &mut Game, actor: ActorId) -> Outcome {
    let round_ms = game.rules.round_ms;
    let lines = game.state[actor].vitals.buffs.iter().filter_map(|active| {
        let buff = game.content.buffs.get(&active.id).filter(|buff| !buff.secret)?;
        let rounds = active.rounds_left(buff.trigger_rate.rounds(round_ms));
        let left = rounds.map_or("lasting".to_owned(), |it| duration(it.saturating_mul(round_ms)));
        Some(text![Tone::Heading.paint(&buff.name), " (", left, "): ", &buff.description])
    });
    let view = Text::join(lines, "\n");
    game.tell(actor, if view.is_empty() { text!["Nothing is affecting you."] } else { view });
    Ok(())
}

fn skills(game: &mut Game, actor: ActorId) -> Outcome {
    let mut view = Tone::Heading.paint("Skills:");
    let is_known = |skill| game.skill(actor, skill) > 0 || game.modified_skill(actor, skill) > 0;
    let is_taught = |skill| game.content.taught.contains(skill);
    for &skill in game.content.skills().filter(|&skill| is_known(*skill) || is_taught(skill)) {
        let learnt = game.skill(actor, skill);
        let bonus = Some(game.modified_skill(actor, skill) - learnt).filter(|&it| it != 0);
        let bonus = bonus.map(|bonus| format!(" ({bonus:+})")).unwrap_or_default();
        let level = text![learnt, "/", game.content.top_level(skill), bonus];
        view.line(text![
            "  ",
            column(skill.name(), 12),
            column(level, 5),
            training::skill_effect(game, skill)
        ]);
    }
    let points = count(game.state[actor].durable.training_points, "training point");
    view.line(text!["You have ", points, " to spend with a trainer."]);
    game.tell(actor, view);
    Ok(())
}
