//! A player of the Delve or the Breach. Moves change their screen, so the screen after a kill shows
//! which were kept.

use rand_chacha::ChaCha8Rng;
use rusqlite::Connection;

use crate::{
    bot::{Bot, Link},
    harness::Server,
};

pub(crate) struct Minigame {
    name: &'static str,
    exit: &'static str,
    /// What brings the game up, if a crash can leave its player standing in the room.
    resume: Option<&'static str>,
    /// The move for a screen.
    choose: fn(&str) -> String,
}

pub(crate) const DELVE: Minigame = Minigame {
    name: "Delver",
    exit: "camp",
    resume: Some("delve"),
    choose: |screen| {
        let to_enemy = screen.lines().find(|it| it.ends_with("  enemy"));
        let menu = [("  Attack ", "attack"), ("  Yes", "yes"), ("  Descend ", "descend")];
        let offered = menu.into_iter().find(|(label, _)| screen.contains(label)).map(|it| it.1);
        let exit = to_enemy.and_then(|it| it.split_whitespace().next());
        offered.or(exit).unwrap_or("abandon").to_owned()
    },
};

pub(crate) const BREACH: Minigame = Minigame {
    name: "Player",
    exit: "inn",
    resume: None,
    choose: |screen| match screen.split_once("would type `") {
        Some((_, hint)) => hint.split('`').next().unwrap().to_owned(),
        None if screen.contains("Exits: out") => "breach solo".to_owned(),
        None => "abandon for good".to_owned(),
    },
};

/// Of one card in a deck.
const MOST_COPIES: u8 = 4;

/// What is known of the move since the last screen.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Move {
    None,
    Sent,
    Answered,
}

pub(crate) struct Gamer {
    minigame: Minigame,
    link: Link,
    screen: String,
    previous: String,
    since: Move,
    /// How many moves running have left the screen as it was.
    repeats: u8,
}

impl Gamer {
    pub(crate) fn new(server: &Server, minigame: Minigame) -> Self {
        let mut link = Link::new(server.enter("create", minigame.name));
        link.run(&format!("{}\nsave\n{}", minigame.exit, minigame.resume.unwrap_or_default()))
            .unwrap();
        let (screen, previous) = Default::default();
        let mut it = Self { minigame, link, screen, previous, since: Move::None, repeats: 0 };
        it.screen = it.look().unwrap();
        it
    }

    /// Looks until the screen is the same twice running, and so has no tip or news of a restart.
    fn look(&mut self) -> Option<String> {
        let mut last = String::new();
        loop {
            let screen = self.run("look\nhint")?;
            if screen == last {
                return Some(screen);
            }
            last = screen;
        }
    }

    /// Lines that may have gone to the room, and not to the game, count as unanswered.
    fn run(&mut self, lines: &str) -> Option<String> {
        let is_ousted = |seen: &String| self.minigame.resume.is_some() && seen.contains(" hp] > ");
        self.link.run(lines).filter(|seen| !is_ousted(seen))
    }

    fn note(&mut self, screen: String) {
        if screen != self.screen {
            self.previous = std::mem::replace(&mut self.screen, screen);
        }
        self.since = Move::None;
    }
}

impl Bot for Gamer {
    fn connect(&mut self, server: &Server) {
        let mut client = server.connect();
        client.send(&format!("connect {} {}", self.minigame.name, crate::harness::PASSWORD));
        self.link = Link::new(client);
    }

    fn act(&mut self, _: &mut ChaCha8Rng) -> Option<()> {
        let line = (self.minigame.choose)(&self.screen);
        self.since = Move::Sent;
        let answer = self.run(&line)?;
        // These can end in drawing a copy of the card that went, and so leave the screen as it was.
        let may_draw = line.starts_with("play ") || line.starts_with("discard ");
        if !may_draw {
            self.since = Move::Answered;
        }
        let screen = self.look()?;
        self.repeats = if screen == self.screen { self.repeats + 1 } else { 0 };
        let allowed = if may_draw { MOST_COPIES } else { 0 };
        assert!(self.repeats <= allowed, "{line:?} changed nothing: {answer}");
        self.note(screen);
        Some(())
    }

    fn verify(&mut self, _: &Connection) -> Result<bool, String> {
        self.link.catch_up();
        if let Some(resume) = self.minigame.resume
            && self.run("look").is_none()
        {
            self.link.run(resume);
        }
        let screen = self.look();
        let (screen, since) = (screen.ok_or("the link is down")?, self.since);
        let (is_same, is_older) = (screen == self.screen, screen == self.previous);
        let is_right = match since {
            Move::None => is_same,
            Move::Sent => !is_older,
            Move::Answered => !is_same && !is_older,
        };
        if !is_right {
            return Err(format!("after\n{}\nand move {since:?} comes\n{screen}", self.screen));
        }
        self.note(screen);
        Ok(since == Move::Sent)
    }
}
