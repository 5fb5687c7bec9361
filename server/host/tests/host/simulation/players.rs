//! What the players do.

use chitter_game::UserId;
use chitter_protocol::Client;
use rand::{RngExt, seq::SliceRandom};

use super::{
    lines::{self, NAMES, SPEECH, STAFF},
    routines::{Move, ROUTINES},
    run::Run,
};
use crate::harness::PASSWORD;

/// What is left of a routine, and its two players.
pub(super) struct Performance {
    moves: &'static [Move],
    cast: [usize; 2],
}

fn user(who: usize) -> UserId {
    UserId(who as u32 + 1)
}

impl Run {
    pub(super) fn type_a_line(&mut self) {
        let among = if self.random.random_ratio(1, 8) { NAMES.len() } else { STAFF };
        let who = self.random.random_range(0..among);
        if !self.get_ready(who) {
            return;
        }
        if self.server.host().game().is_playing_minigame(user(who)) {
            let line = lines::in_minigame(&mut self.random);
            self.send(who, &line);
        } else if who >= STAFF || self.random.random_ratio(1, 3) {
            let line = lines::everyday(&mut self.random);
            self.send(who, &line);
        } else {
            let (usage, line) = self.deck.deal(&mut self.random);
            let misses = ["is not a command", "too badly hurt", "That takes level"];
            let answer = self.send(who, &line);
            let is_missed = misses.iter().any(|it| answer.contains(it))
                || (usage.is_for_mobs && answer.contains("nobody called"));
            match is_missed {
                true => self.deck.put_back(usage),
                false => _ = self.issued.insert(usage.name),
            }
        }
    }

    /// Says whether a player can type a command. If not, they spend the step on getting there.
    fn get_ready(&mut self, who: usize) -> bool {
        let client = self.server.client(self.links[who]);
        if client.closed {
            self.log_in(who);
        } else if !client.ready {
            self.wait(10);
            let client = self.server.client(self.links[who]);
            let latest = self.diary.iter().rfind(|it| it.starts_with(NAMES[who]));
            assert!(client.ready || client.closed, "no answer to {latest:?}");
        } else if client.hidden {
            self.send(who, PASSWORD);
        } else {
            return true;
        }
        false
    }

    pub(super) fn begin_routine(&mut self) {
        if self.routines.is_empty() {
            self.routines.extend(ROUTINES);
            self.routines.shuffle(&mut self.random);
        }
        let routine = self.routines.pop().unwrap();
        let first =
            self.random.random_range(if routine.is_commoners { STAFF } else { 0 }..NAMES.len());
        let cast = [first, (first + self.random.random_range(1..NAMES.len())) % NAMES.len()];
        self.replace_heirlooms();
        for who in cast {
            let Some(name) = self.character(who) else { continue };
            self.appoint(who);
            for line in ["paz WHO", "teleport WHO 3", "teleport WHO 1"] {
                self.ctl(&line.replace("WHO", &name));
            }
        }
        // Scripts run as they are moved, so this is not a step in which nothing happens.
        self.step.has_time_passed = true;
        self.routine = Some(Performance { moves: routine.moves, cast });
    }

    /// Makes a routine's next move. One whose player is not ready for it is left out.
    pub(super) fn perform(mut self, Performance { moves, cast }: Performance) -> Self {
        let Some((&next, moves)) = moves.split_first() else { return self };
        self.routine = Some(Performance { moves, cast }).filter(|_| !moves.is_empty());
        let (who, form) = match next {
            Move::A(form) => (Some(cast[0]), form),
            Move::B(form) => (Some(cast[1]), form),
            Move::Speak => (Some(cast[0]), lines::pick(SPEECH, ',', &mut self.random)),
            Move::Ctl(form) => (None, form),
            Move::Suffer(mishap) => return self.suffer(mishap),
        };
        let words = format!("psst{}x", self.diary.len());
        if form.contains("{words}") {
            self.unheard.add(words.clone(), cast[0], &self.accounts);
        }
        let [a, b] = cast.map(|who| self.character(who).unwrap_or_else(|| NAMES[who].to_owned()));
        let login = NAMES[cast[0]];
        let parts =
            [("{a}", &*a), ("{b}", &b), ("{login}", login), ("{alt}", &format!("{login}kin"))];
        let line = lines::fill(form, &mut self.random).replace("{words}", &words);
        let line = parts.iter().fold(line, |line, (mark, name)| line.replace(mark, name));
        match who {
            Some(who) if self.get_ready(who) => _ = self.send(who, &line),
            Some(_) => {}
            None => self.ctl(&line),
        }
        self
    }

    /// The name of the character that a player has in the world.
    fn character(&self, who: usize) -> Option<String> {
        self.server.host().game().view_character(user(who)).map(|it| it.name)
    }

    pub(super) fn send(&mut self, who: usize, line: &str) -> String {
        self.step.lines.push((Some(who), line.to_owned()));
        self.server.send(self.links[who], line);
        let answer = self.server.read(self.links[who]);
        self.diary.push(format!("{} types {line:?}\n{answer}", NAMES[who]));
        self.step.heard.push((who, answer.clone()));
        answer
    }

    /// Whatever the others have done to them, they come back as they began.
    pub(super) fn log_in(&mut self, who: usize) {
        let name = NAMES[who];
        self.ctl(&format!("unban {name}"));
        self.links[who] = self.server.connect();
        let client = Client { takes_data: who == 0, ..Client::default() };
        self.server.describe(self.links[who], client);
        self.send(who, &format!("connect {name} {PASSWORD}"));
        self.appoint(who);
    }

    /// Gives a player their role, and every skill.
    pub(super) fn appoint(&mut self, who: usize) {
        self.ctl(&format!("role {} {}", NAMES[who], if who < STAFF { "admin" } else { "player" }));
        if let Some(name) = self.character(who) {
            self.ctl(&format!("skillset {name} all 4"));
        }
    }

    pub(super) fn hang_up(&mut self) {
        let who = self.random.random_range(0..NAMES.len());
        if !self.server.client(self.links[who]).closed {
            self.diary.push(format!("{} hangs up", NAMES[who]));
            self.step.away.insert(who);
            self.server.hang_up(self.links[who]);
        }
    }
}
