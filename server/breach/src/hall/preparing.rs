//! Commands between breaches.

use std::mem;

use chitter_text::{NameMatch, Text, Tone, count, find_name, lines, prose, text};

use super::{
    Sitting,
    orders::{Ask, Reply},
    sitting::Redraw,
};
use crate::{
    campaign::{Progress, Purchase, Recruit},
    defs::{FEWEST_HEROES, MOST_HEROES},
    game::Game,
    screen::headquarters::Base,
};

impl Sitting<'_> {
    /// Whether the asker decides for the team. If not, `words` has been proposed to the leader.
    pub(super) fn decides(&mut self, ask: Ask, words: &str) -> bool {
        let leads = ask.seat == self.table.leader;
        if !leads {
            self.propose(ask.seat, words);
        }
        leads
    }

    /// The seat of a Hero, by their player's name or their Avatar's. No name means the asker.
    pub(super) fn hero(&self, ask: Ask, name: &str) -> Result<usize, Text> {
        if name.is_empty() {
            return Ok(ask.seat);
        }
        let company = self.company(ask.who);
        let avatars =
            self.table.progress.heroes.iter().map(|it| it.avatar(self.breach).name.as_str());
        let names = company.seats.iter().map(|it| it.name.as_str()).chain(avatars);
        Ok(find_name(name, names, "in the team")? % company.seats.len())
    }

    /// The seat of a Hero that the asker may change: their own or, for the leader, a companion's.
    fn own_hero(&self, ask: Ask, name: &str) -> Result<usize, Text> {
        match self.hero(ask, name)? {
            seat if seat == ask.seat => Ok(seat),
            seat if self.table.seats[seat].is_some() => {
                Err("That is for their own player to do.".into())
            }
            seat if ask.seat == self.table.leader => Ok(seat),
            _ => Err("Only the leader looks after the companions.".into()),
        }
    }

    pub(super) fn before_campaign(&self) -> Result<(), Text> {
        match self.table.has_begun() {
            true => Err("That is settled once a campaign has begun.".into()),
            false => Ok(()),
        }
    }

    fn show_all(&mut self) {
        for who in self.crowd.everyone() {
            let table = self.look(who);
            self.out.tell(who, table);
        }
    }

    /// Deals the next breach, or after the last one makes ready for a new campaign.
    pub(super) fn deal(&mut self) {
        self.crowd.start_requester = None;
        let table = &mut *self.table;
        let Some(stage) = table.progress.stage(self.breach) else {
            let heroes = table
                .progress
                .heroes
                .iter()
                .map(|it| Recruit::new(it.avatar(self.breach)))
                .collect();
            table.progress =
                Progress { heroes, ..Progress::new(table.progress.campaign(self.breach)) };
            return self.show_all();
        };
        let (setup, mut log) =
            (table.progress.deal(self.breach, stage, &mut table.dice), Vec::new());
        table.game = Some(Game::new(setup, table.dice.seed(), &mut log));
        table.is_open = false;
        let title = Tone::RoomTitle.paint(text![
            "Breach ",
            table.progress.results.len() + 1,
            ": ",
            &stage.name
        ]);
        let timer = (self.crowd.present.len() > 1).then(|| {
            let seconds = self.breach.rules.turn_seconds.get();
            text!["Each step waits ", seconds, " seconds, and then a companion stands in."]
        });
        let tokens = table.progress.breach_tokens;
        let scars = (tokens > 0).then(|| text!["HQ holds ", count(tokens, "Breach token"), "."]);
        let notices = lines(timer.into_iter().chain(scars));
        self.announce(|it| {
            lines([title.clone(), it.pen.hang("", &stage.flavour), notices.clone()])
        });
        self.proceed(None, log, Redraw::Nothing);
    }
}

pub(super) fn start(sitting: &mut Sitting, ask: Ask) -> Reply {
    if sitting.decides(ask, "start") {
        sitting.deal();
    } else if sitting.table.has_begun() && sitting.crowd.start_requester.is_none() {
        // Before that there is no campaign to hold up: anyone can open a table of their own.
        sitting.crowd.start_requester = Some(ask.who);
        let seconds = sitting.breach.rules.turn_seconds.get();
        sitting.announce(|_| {
            text!["Unless the breach starts within ", seconds, " seconds, the lead passes."]
        });
    }
    Ok(Text::default())
}

pub(super) fn avatar(sitting: &mut Sitting, ask: Ask) -> Reply {
    if ask.words.is_empty() {
        return Ok(sitting.base(&sitting.company(ask.who)).avatars());
    }
    sitting.before_campaign()?;
    let avatars: Vec<_> = sitting.breach.avatars.iter().collect();
    let names = || avatars.iter().map(|it| it.name.as_str());
    let whole = NameMatch::InOrder.matches_any(ask.words, names()).then_some((ask.words, ""));
    let (name, hero) = whole.or(ask.words.rsplit_once(' ')).unwrap_or((ask.words, ""));
    let avatar = avatars[find_name(name.trim(), names(), "among the Avatars")?];
    let seat = sitting.own_hero(ask, hero)?;
    let heroes = &mut sitting.table.progress.heroes;
    match heroes.iter().position(|it| it.avatar == avatar.id) {
        Some(other) if other != seat && sitting.table.seats[other].is_some() => {
            return Err("Another player has chosen that Avatar.".into());
        }
        Some(other) => heroes.swap(seat, other),
        None => heroes[seat] = Recruit::new(avatar),
    }
    let whose = if seat == ask.seat { "" } else { " for a companion" };
    sitting.announce(|it| text![it.does(ask.seat, "choose"), " the ", &avatar.name, whose, "."]);
    Ok(sitting.look(ask.who))
}

pub(super) fn heroes(sitting: &mut Sitting, ask: Ask) -> Reply {
    let size = ask.words.parse().ok().filter(|it| (FEWEST_HEROES..=MOST_HEROES).contains(it));
    let size: usize = size.ok_or_else(|| prose("Type `heroes 3` or `heroes 4`."))?;
    let companion = sitting.table.seats.iter().rposition(Option::is_none);
    let leaver = match size.cmp(&sitting.table.seats.len()) {
        std::cmp::Ordering::Equal => return Err(text!["The team has ", size, " Heroes already."]),
        std::cmp::Ordering::Greater => None,
        std::cmp::Ordering::Less => {
            sitting.before_campaign()?;
            Some(companion.ok_or("Every Hero has a player.")?)
        }
    };
    if sitting.decides(ask, &format!("heroes {size}")) {
        let table = &mut *sitting.table;
        match leaver {
            Some(seat) => {
                table.seats.remove(seat);
                table.progress.heroes.remove(seat);
                table.leader -= usize::from(table.leader > seat);
            }
            None => table.add_companion(sitting.breach),
        }
        sitting.show_all();
    }
    Ok(Text::default())
}

pub(super) fn campaign(sitting: &mut Sitting, ask: Ask) -> Reply {
    let campaigns: Vec<_> = sitting.breach.campaigns.iter().collect();
    if ask.words.is_empty() {
        return Ok(lines(
            campaigns.iter().map(|it| text![&it.name, ": ", it.breaches.len(), " breaches."]),
        ));
    }
    sitting.before_campaign()?;
    let names = campaigns.iter().map(|it| it.name.as_str());
    let campaign = campaigns[find_name(ask.words, names, "among the campaigns")?];
    if sitting.decides(ask, &format!("campaign {}", campaign.name)) {
        sitting.table.progress.campaign.clone_from(&campaign.id);
        sitting.show_all();
    }
    Ok(Text::default())
}

pub(super) fn shop(sitting: &mut Sitting, ask: Ask) -> Reply {
    Ok(sitting.base(&sitting.company(ask.who)).shop())
}

pub(super) fn buy(sitting: &mut Sitting, ask: Ask) -> Reply {
    if ask.words.is_empty() {
        return shop(sitting, ask);
    }
    let (company, offers) =
        (sitting.company(ask.who), sitting.table.progress.offers(sitting.breach));
    let names: Vec<_> = offers.iter().map(|it| sitting.base(&company).words(it)).collect();
    let own = match ask.words.to_lowercase().as_str() {
        "slot" => offers.iter().position(|it| *it == Purchase::Slot(ask.seat)),
        "ability" => offers.iter().position(|it| *it == Purchase::Ability(ask.seat)),
        _ => None,
    };
    let at = own.map_or_else(
        || find_name(ask.words, names.iter().map(String::as_str), "in the shop"),
        Ok,
    )?;
    let mut after = sitting.table.progress.clone();
    after.buy(sitting.breach, &offers[at]).map_err(|denial| denial.to_string())?;
    if sitting.decides(ask, &format!("buy {}", names[at])) {
        let (breach, before) =
            (sitting.breach, mem::replace(&mut sitting.table.progress, after.clone()));
        sitting.announce(|company| {
            let gain = Base { breach, progress: &before, company }.describe(&offers[at]);
            let news = text![company.does(ask.seat, "buy"), " `", &names[at], "`. ", gain];
            lines([
                company.pen.hang("", news),
                Base { breach, progress: &after, company }.holdings(),
            ])
        });
    }
    Ok(Text::default())
}

pub(super) fn deck(sitting: &mut Sitting, ask: Ask) -> Reply {
    Ok(sitting.base(&sitting.company(ask.who)).deck(sitting.hero(ask, ask.words)?))
}

pub(super) fn swap(sitting: &mut Sitting, ask: Ask) -> Reply {
    let lower = ask.words.to_lowercase();
    let (hero, cards) = lower.split_once(':').unwrap_or(("", &lower));
    let usage = "Type `swap OLD for NEW`, or `swap HERO: OLD for NEW`. `deck` lists the cards.";
    let (out, into) = cards.split_once(" for ").ok_or_else(|| prose(usage))?;
    let (breach, seat) = (sitting.breach, sitting.own_hero(ask, hero.trim())?);
    let progress = &mut sitting.table.progress;
    let (deck, spares) = (progress.heroes[seat].deck(breach), progress.spares(breach, seat));
    let out = deck[find_name(out.trim(), deck.iter().map(|it| it.name.as_str()), "in that deck")?];
    let into =
        spares[find_name(into.trim(), spares.iter().map(|it| it.name.as_str()), "to swap in")?];
    progress.swap(breach, seat, &out.id, &into.id).map_err(|denial| denial.to_string())?;
    let left = count(progress.swaps_left(breach, seat), "swap");
    Ok(text![&out.name, " makes way for ", &into.name, ". ", left, " left."])
}
