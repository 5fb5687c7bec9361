//! The `breach` command, for those who are not seated.

use std::{cmp::Reverse, sync::Arc};

use chitter_text::{Pen, Text, Tone, command, find_name, first_word, lines, prose, quote, text};

use super::{Hall, Output, Player, Sitting, Table, TableId, orders::Reply, table::Member};
use crate::{
    Breach,
    screen::{Company, guide, inspect::Scene},
};

/// The seats that one player may hold, which bounds the tables that they can make the hall keep.
const MOST_SEATS: usize = 3;
/// Other people's tables that are listed.
const MOST_LISTED: usize = 8;

const USAGE: [(&str, &str); 6] = [
    ("breach solo [AVATAR]", "Play now, with two companions."),
    ("breach open [AVATAR]", "Set up a table that others can join."),
    ("breach join TABLE", "Take a seat, by the table's number or a player's name."),
    ("breach watch TABLE", "Look on. Then: breach look, breach inspect, breach unwatch."),
    ("breach resume [TABLE]", "Go back to your campaign."),
    ("breach rules", "The rules in brief."),
];

/// One use of the command.
struct Approach<'a> {
    hall: &'a mut Hall,
    breach: &'a Breach,
    who: Player<'a>,
    pen: Pen,
    now: u64,
    out: Output,
}

impl Hall {
    /// `breach WORDS`, typed in the room. `seed` shuffles the cards of a new table.
    pub fn approach(
        &mut self,
        breach: &Breach,
        who: Player,
        words: &str,
        now: u64,
        seed: u64,
    ) -> Output {
        if self.is_seated(who.id) {
            return self.act(breach, who.id, "look", now);
        }
        let pen = self.listeners.pen(who.id);
        let mut it = Approach { hall: self, breach, who, pen, now, out: Output::default() };
        let (word, rest) = first_word(words);
        let reply = match word.to_lowercase().as_str() {
            "" | "list" | "tables" | "help" => Ok(it.list()),
            "solo" => it.found(rest, false, seed),
            "play" | "start" if it.own_tables().is_empty() => it.found(rest, false, seed),
            "open" | "new" => it.found(rest, true, seed),
            "join" | "sit" => it.join(rest),
            "resume" | "play" | "start" => it.resume(rest),
            "watch" => it.watch(rest),
            "unwatch" | "leave" => it.unwatch(),
            "look" if rest.is_empty() => it.look(),
            "inspect" | "look" => it.inspect(rest),
            "rules" => Ok(guide::rules(pen)),
            _ => Err(text![
                quote(word),
                prose(" is no way to the table. Type `breach` alone for those that are.")
            ]),
        };
        it.out.tell(who.id, reply.unwrap_or_else(|refusal| pen.hang("", refusal)));
        it.out
    }
}

impl Approach<'_> {
    fn own_tables(&self) -> Vec<TableId> {
        self.hall.tables_of(self.who.id)
    }

    fn is_joinable(&self, id: TableId) -> bool {
        let is_open = self.hall.table(id).is_some_and(|it| it.is_open && it.has_room());
        is_open && self.hall.crowds.contains_key(&id)
    }

    fn list(&self) -> Text {
        let own = self.own_tables();
        let mut others: Vec<_> =
            self.hall.crowds.keys().copied().filter(|id| !own.contains(id)).collect();
        others.sort_by_key(|&id| Reverse(self.is_joinable(id)));
        let unlisted = others.len().saturating_sub(MOST_LISTED);
        let listed = own.iter().chain(others.iter().take(MOST_LISTED));
        let listed = listed.filter_map(|&id| Some(self.entry(id, self.hall.table(id)?)));
        let title =
            Tone::Heading.paint("The Breach: a card game for one to four, all on the same side.");
        let more = (unlisted > 0).then(|| text!["...and ", unlisted, " more in play."]);
        let usage =
            USAGE.map(|(words, help)| self.pen.entry([(command(self.pen.usage(words)), 23)], help));
        lines([title].into_iter().chain(listed).chain(more).chain(usage))
    }

    fn entry(&self, id: TableId, table: &Table) -> Text {
        let names = table.members().map(|(_, it)| Tone::UserName.paint(&it.name));
        let number = table.progress.results.len() + 1;
        let state = match &table.game {
            Some(game) => format!("breach {number}, round {}", game.step().0),
            None if table.progress.stage(self.breach).is_none() => "campaign over".to_owned(),
            None => format!("before breach {number}"),
        };
        let standing = match table.member(self.who.id) {
            Some(_) => "; your seat is kept",
            None if self.is_joinable(id) => "; OPEN",
            None => "",
        };
        self.pen.hang(
            text!["Table ", id.0, ": "],
            text![Text::join(names, ", "), " (", state, standing, ")"],
        )
    }

    /// The table that words name, or with no words the only one of `likely`.
    fn table(&self, words: &str, likely: &[TableId]) -> Result<TableId, Text> {
        let words = words.strip_prefix("table ").unwrap_or(words);
        let has_player = |id: &TableId| {
            let mut members = self.hall.table(*id).into_iter().flat_map(Table::members);
            members.any(|(_, it)| it.name.eq_ignore_ascii_case(words))
        };
        let found = match (words.parse(), likely) {
            (_, [only]) if words.is_empty() => Some(*only),
            (_, []) if words.is_empty() => {
                return Err(prose("There is none just now. Try `breach solo`."));
            }
            _ if words.is_empty() => {
                return Err(prose("Which table? Add its number; `breach` lists them."));
            }
            (Ok(number), _) => Some(TableId(number)).filter(|&id| self.hall.table(id).is_some()),
            _ => likely.iter().chain(self.hall.crowds.keys()).copied().find(has_player),
        };
        found.ok_or_else(|| prose("There is no such table. `breach` lists them."))
    }

    /// A new member, who is guided unless they have finished a game at another table.
    fn member(&self) -> Result<Member, Text> {
        let own = self.own_tables();
        if own.len() >= MOST_SEATS {
            let advice =
                prose(" tables, which is the most. `breach resume` one, and `abandon` it.");
            return Err(text!["You hold seats at ", own.len(), advice]);
        }
        let mut seats = own.iter().filter_map(|&id| self.hall.table(id)?.member(self.who.id));
        Ok(Member::new(self.who, seats.all(|it| it.lessons.is_some())))
    }

    fn found(&mut self, avatar: &str, is_open: bool, seed: u64) -> Reply {
        let avatars: Vec<_> = self.breach.avatars.iter().collect();
        let names = avatars.iter().map(|it| it.name.as_str());
        let avatar = match avatar {
            "" => &self.breach.defaults.avatar,
            name => avatars[find_name(name, names, "among the Avatars")?],
        };
        let table =
            Table { is_open, ..Table::new(self.breach, self.member()?, Some(avatar), seed) };
        let id = self.hall.set_up(table);
        self.out.changed.push(id);
        let name = Tone::UserName.paint(self.who.name);
        if is_open {
            let how = prose(&format!(" opens a game of the Breach: `breach join {}`.", id.0));
            self.out.room.push(text![name, how]);
            self.sit(id);
        } else {
            self.out.room.push(text![name, " deals out the Breach at table ", id.0, "."]);
            let who = self.who.id;
            self.hall.claim(self.breach, who, id, self.now, &mut self.out);
            self.hall.visit(self.breach, id, self.now, &mut self.out, |it| {
                it.crowd.present.insert(who, 0);
                it.out.tell(
                    who,
                    prose("You sit down. `help` lists the commands, and `leave` gets you up."),
                );
                it.deal();
            });
        }
        Ok(Text::default())
    }

    fn sit(&mut self, id: TableId) {
        self.hall.sit(self.breach, self.who.id, id, self.now, &mut self.out);
    }

    fn join(&mut self, words: &str) -> Reply {
        let open: Vec<_> =
            self.hall.crowds.keys().copied().filter(|&id| self.is_joinable(id)).collect();
        let id = self.table(words, &open)?;
        if !self.own_tables().contains(&id) {
            if !self.is_joinable(id) {
                return Err(prose(
                    "That table has no open seat. Its leader can `open` one that is free.",
                ));
            }
            let member = self.member()?;
            if let Some(table) = self.hall.tables.get_mut(&id) {
                Arc::make_mut(table).admit(self.breach, member);
                self.out.changed.push(id);
            }
        }
        self.sit(id);
        Ok(Text::default())
    }

    fn resume(&mut self, words: &str) -> Reply {
        let own = self.own_tables();
        let id = self.table(words, &own)?;
        if !own.contains(&id) {
            return Err("You hold no seat at that table.".into());
        }
        self.sit(id);
        Ok(Text::default())
    }

    fn watch(&mut self, words: &str) -> Reply {
        let live: Vec<_> = self.hall.crowds.keys().copied().collect();
        let (id, who) = (self.table(words, &live)?, self.who.id);
        if !live.contains(&id) {
            return Err("Nobody is at that table just now.".into());
        }
        self.hall.stop_watching(self.breach, who, self.now, &mut self.out);
        self.hall.visit(self.breach, id, self.now, &mut self.out, |it| {
            it.crowd.watchers.insert(who);
            let greeting = prose(&format!("You watch table {}, until you `breach unwatch`.", id.0));
            let table = it.look(who);
            it.out.tell(who, lines([greeting, table]));
        });
        Ok(Text::default())
    }

    /// What `read` makes of the table that is being watched.
    fn watched<T>(&mut self, read: impl FnOnce(&Sitting) -> T) -> Result<T, Text> {
        let mut seen = None;
        if let Some(&id) = self.hall.whereabouts.get(&self.who.id) {
            self.hall.visit(self.breach, id, self.now, &mut self.out, |it| seen = Some(read(it)));
        }
        seen.ok_or_else(|| prose("You are watching no table. Try `breach watch`."))
    }

    fn unwatch(&mut self) -> Reply {
        let id = self.watched(|it| it.id)?;
        self.hall.stop_watching(self.breach, self.who.id, self.now, &mut self.out);
        Ok(text!["You stop watching table ", id.0, "."])
    }

    fn look(&mut self) -> Reply {
        let who = self.who.id;
        self.watched(|it| it.look(who))
    }

    fn inspect(&mut self, words: &str) -> Reply {
        let (breach, who) = (self.breach, self.who.id);
        let company = &Company { pen: self.pen, ..Company::default() };
        self.watched(|it| it.inspect(who, words))
            .unwrap_or_else(|_| Scene { breach, company, view: None, boss: None }.inspect(words))
    }
}
