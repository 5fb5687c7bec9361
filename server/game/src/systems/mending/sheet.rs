//! Everything that the game knows of one character, laid out for an admin.

use chitter_content::{DoorState, RoomId, Stat};
use chitter_text::{Text, Tone, text};

use super::{PlayerReport, facts, goods, subject::Subject};
use crate::{
    Game, formulas, minigames,
    state::{Actor, Durable, Item, Vitals, split_lock_id},
    systems::mail,
    words::{column, count, duration, gold},
};

/// The most lines in one part. With `LONGEST_VALUE`, it keeps the answer within what a connection
/// will take.
const MOST_LINES: usize = 300;
const LONGEST_VALUE: usize = 500;

#[derive(Default)]
struct Sheet(Text);

impl Sheet {
    fn line(&mut self, label: &str, line: Text) {
        self.0.line(text![column(Tone::Heading.paint(label), PlayerReport::MARGIN), line]);
    }

    fn part(&mut self, label: &str, lines: impl IntoIterator<Item = Text>) {
        let mut lines = lines.into_iter();
        self.line(label, lines.next().unwrap_or_else(|| Tone::Faint.paint("none")));
        lines.by_ref().take(MOST_LINES - 1).for_each(|line| self.line("", line));
        if let more @ 1.. = lines.count() {
            self.line("", text!["...and ", more, " more."]);
        }
    }
}

pub(super) fn of(game: &Game, subject: &Subject) -> Text {
    let mut sheet = Sheet::default();
    whereabouts(&mut sheet, game, subject);
    numbers(&mut sheet, game, subject);
    belongings(&mut sheet, game, subject);
    learning(&mut sheet, game, &game.state[subject.actor]);
    company(&mut sheet, game, subject);
    sheet.0
}

fn room_name(game: &Game, room: RoomId) -> Text {
    match game.try_room(room) {
        Some(it) => text![room.0, ", ", &it.title, ", in ", &*it.zone],
        None => text![room.0, ", which no longer exists"],
    }
}

fn level_and_race(game: &Game, vitals: &Vitals, durable: &Durable) -> Text {
    text![&vitals.name, ", level ", durable.level, " ", &game.race(vitals.race).name]
}

fn whereabouts(sheet: &mut Sheet, game: &Game, subject: &Subject) {
    let (user, Actor { vitals, durable, .. }) = (subject.user, &game.state[subject.actor]);
    sheet.line("Character", level_and_race(game, vitals, durable));
    let mut status = match game.state.user(user).and_then(|it| game.state[it].player()) {
        None => text!["offline"],
        Some(player) if player.leaves_at.is_some() => text!["link-dead"],
        Some(player) => {
            let idle = game.state.clock.round.saturating_sub(player.last_input_round);
            text!["online, idle for ", duration(idle.saturating_mul(game.rules.round_ms))]
        }
    };
    if subject.is_alt() {
        status.push(text!["; the account plays ", &subject.record.vitals.name]);
    }
    let profile = game.state.profiles().get(&user);
    let account = durable.account.as_ref();
    let is_muted = profile.and_then(|it| it.is_muted).or(account.map(|it| it.is_muted));
    let flags = [(is_muted, "; muted"), (account.map(|it| it.is_deafened), "; deafened")];
    flags.into_iter().filter(|it| it.0 == Some(true)).for_each(|it| status.push(it.1));
    if !subject.is_alt() && durable.snapshot().is_some() && game.is_room_closed(subject.room(game))
    {
        status.push("; visiting a closed zone");
    }
    sheet.line("Status", status);
    let copy = if subject.record.vitals.copy_of.is_some() { " (a private copy)" } else { "" };
    sheet.line("Room", text![room_name(game, subject.room(game)), copy]);
    if let Some(renamings) = profile.map(|it| &it.renamings).filter(|it| !it.is_empty()) {
        sheet.part("Renamed", renamings.iter().map(|it| text![&it.old, " to ", &it.new]));
    }
}

fn numbers(sheet: &mut Sheet, game: &Game, subject: &Subject) {
    let (actor, Actor { vitals, durable, .. }) = (subject.actor, &game.state[subject.actor]);
    let next = formulas::xp_to_leave(durable.level, game.xp_scale(actor));
    sheet.line("XP", text![durable.xp, "; the next level is at ", next]);
    let (health, mana) = (game.max_health(actor), game.max_mana(actor));
    sheet.line("Health", text![vitals.health.min(health), "/", health]);
    sheet.line("Mana", text![vitals.mana.min(mana), "/", mana]);
    let stats = Stat::ALL.iter().map(|&stat| text![stat.name(), " ", game.stat(actor, stat)]);
    sheet.line("Stats", Text::join(stats, ", "));
    let points = [(durable.stat_points, "stat point"), (durable.training_points, "training point")];
    sheet.line("To spend", Text::join(points.map(|(number, noun)| count(number, noun)), ", "));
    let form = vitals.form.map(|race| text![", in the form of ", &game.race(race).name]);
    let kills: u64 = durable.kills.values().copied().map(u64::from).sum();
    let kills = text![count(kills, "kill"), ", ", count(durable.deaths, "death")];
    let lives = text![", extra lives ", game.extra_lives(actor), form.unwrap_or_default()];
    sheet.line("Record", text![kills, ", alignment ", vitals.alignment, lives]);
    sheet.line("Gold", text![gold(durable.gold), " carried, ", gold(durable.bank), " in the bank"]);
}

/// A line for each item, with what is in a bag set in below it. Equal items share a line.
fn item_lines<'a>(game: &Game, items: impl IntoIterator<Item = &'a Item>) -> Vec<Text> {
    let mut items = Vec::from_iter(items);
    items.sort_by_key(|item| item.id);
    let mut lines = Vec::new();
    for same in items.chunk_by(|one, other| one == other && one.contents.is_empty()) {
        let (item, mut line) = (same[0], goods::label(game, same[0]));
        let notes = [
            (same.len() > 1).then(|| text![" x", same.len()]),
            item.shut
                .map(|lid| text![if lid == DoorState::Locked { ", locked" } else { ", closed" }]),
            item.uses.map(|uses| text![", ", count(uses, "use"), " left"]),
            game.is_stuck_on(item)
                .then(|| text![if item.is_bound { ", bound" } else { ", cursed" }]),
        ];
        notes.into_iter().flatten().for_each(|note| line.push(note));
        lines.push(line);
        lines.extend(set_in(item_lines(game, &item.contents)));
    }
    lines
}

fn set_in(lines: Vec<Text>) -> impl Iterator<Item = Text> {
    lines.into_iter().map(|line| text!["  ", line])
}

/// `heading`, and below it the items.
fn holder<'a>(game: &Game, heading: Text, items: impl IntoIterator<Item = &'a Item>) -> Vec<Text> {
    [heading].into_iter().chain(set_in(item_lines(game, items))).collect()
}

fn belongings(sheet: &mut Sheet, game: &Game, subject: &Subject) {
    let (user, durable) = (subject.user, &game.state[subject.actor].durable);
    let worn = durable.worn.iter().flat_map(|(slot, item)| {
        let mut lines = item_lines(game, [item]);
        lines[0] = text![slot.name(), ": ", &lines[0]];
        lines
    });
    sheet.part("Worn", worn);
    sheet.part("Pack", item_lines(game, &durable.pack));
    sheet.part("Storage", item_lines(game, durable.account.iter().flat_map(|it| &it.storage)));
    let pet = durable.pet.iter().flat_map(|pet| {
        let heading = text![game.pet_name(pet), ", level ", pet.level, " ", &pet.kind];
        holder(game, heading, &pet.items)
    });
    sheet.part("Pet", pet);

    let (read, unread): (Vec<_>, Vec<_>) = mail::letters(game, user).partition(|it| it.is_read);
    let heading = text![count(unread.len(), "unread letter"), ", ", read.len(), " read"];
    let unread = unread.into_iter().flat_map(|letter| {
        let sum = (letter.gold > 0).then(|| text![", with ", gold(letter.gold)]);
        holder(
            game,
            text!["from ", mail::sender(game, letter), sum.unwrap_or_default()],
            &letter.item,
        )
    });
    sheet.part("Mail", [heading].into_iter().chain(unread));

    let lot = game.state.market().lot.iter().flat_map(|lot| match lot.bid {
        _ if lot.seller == user => holder(game, text!["selling"], [&lot.item]),
        Some((bidder, bid)) if bidder == user => {
            holder(game, text!["bidding ", gold(bid), " for"], [&lot.item])
        }
        _ => Vec::new(),
    });
    sheet.part("Auction", lot);
    let keys = durable.keyring.iter().map(|(lock, &opener)| {
        let room = split_lock_id(lock).map(|(room, _)| text![", in room ", room_name(game, room)]);
        text![lock, " (", facts::opener_name(opener), ")", room.unwrap_or_default()]
    });
    sheet.part("Keyring", keys);
}

fn learning(sheet: &mut Sheet, game: &Game, Actor { vitals, durable, transient, .. }: &Actor) {
    const GONE: &str = "no longer defined";
    let skills = durable.skills.iter().filter(|it| *it.1 != 0);
    sheet.part("Skills", skills.map(|(skill, &level)| text![skill.name(), " ", level]));
    let spells = durable.spells.iter();
    sheet
        .part("Spells", spells.map(|(id, &casts)| text![id, " (", facts::spell_state(casts), ")"]));
    let quests = durable.quests.iter().map(|(id, step)| {
        let name = game.content.quests.get(id).map_or(GONE, |quest| &quest.name);
        let earlier = Some(durable.times_finished(*id))
            .filter(|&runs| runs > durable.is_at_quest_end(*id).into());
        let earlier = earlier.map(|runs| text![", finished ", count(runs, "time")]);
        let count = facts::quest_count(game, durable, *id);
        text![id.0, "-", step, count, " (", name, ")", earlier.unwrap_or_default()]
    });
    sheet.part("Quests", quests);
    let buffs = vitals.buffs.iter().map(|active| {
        let Some(buff) = game.content.buffs.get(&active.id) else {
            return text!["buff ", active.id.0, " (", GONE, ")"];
        };
        let left = active.rounds_left(buff.trigger_rate.rounds(game.rules.round_ms));
        let left = left.map_or(text!["permanent"], |rounds| text![count(rounds, "round"), " left"]);
        text![&buff.name, " (buff ", active.id.0, "), ", left]
    });
    sheet.part("Buffs", buffs);
    let data = [(&durable.data, ""), (&transient.data, " (temporary)")].into_iter().flat_map(
        |(data, note)| {
            data.iter().map(move |(key, value)| {
                text![key, " = ", facts::abridged(value, LONGEST_VALUE), note]
            })
        },
    );
    let timers = durable.timers.iter().map(|(name, ends)| {
        text!["timer ", name, ": ", duration(ends.saturating_sub(game.state.now)), " left"]
    });
    sheet.part("Script data", data.chain(timers));
}

fn company(sheet: &mut Sheet, game: &Game, subject: &Subject) {
    let servants = match subject.as_alt() {
        Some(alt) => {
            Vec::from_iter(alt.servants.iter().map(|it| (it.origin.mob, it.actor.clone())))
        }
        None => {
            let servants = game.state.charmed(subject.user).iter().map(|&it| &game.state[it]);
            servants.filter_map(|it| Some((it.mob()?.origin.mob, it.saved()))).collect()
        }
    };
    let servants = servants.iter().flat_map(|(mob, saved)| {
        let who = text![game.markup(&saved.vitals.name), " (mob ", mob.0, ")"];
        let heading = text![who, ", in room ", saved.room.0, ", with ", gold(saved.durable.gold)];
        holder(game, heading, saved.durable.items())
    });
    sheet.part("Servants", servants);
    let others = subject.others().map(|(vitals, durable)| level_and_race(game, vitals, durable));
    sheet.part("Also plays", others);
    sheet.part("Minigames", minigames::summaries(game, subject.user));
}
