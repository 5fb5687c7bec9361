//! A hall with named players, who type as they would in the room.

use std::collections::BTreeMap;

use chitter_breach::{Breach, Hall, Output, Player, PlayerId, Table, TableId, game::Game};

use crate::world::breach;

const NAMES: [&str; 6] = ["Ash", "Bo", "Cy", "Di", "Ed", "Flo"];
pub(crate) const ASH: PlayerId = PlayerId(0);
pub(crate) const BO: PlayerId = PlayerId(1);
pub(crate) const CY: PlayerId = PlayerId(2);
pub(crate) const DI: PlayerId = PlayerId(3);
pub(crate) const ED: PlayerId = PlayerId(4);
pub(crate) const FIRST: TableId = TableId(1);

#[derive(Clone)]
pub(crate) struct Inn {
    pub breach: Breach,
    pub hall: Hall,
    pub now: u64,
    pub seed: u64,
    /// What a server would have stored.
    pub stored: BTreeMap<TableId, Table>,
    pub last: Output,
}

impl Inn {
    pub(crate) fn new(seed: u64) -> Self {
        Self {
            breach: breach().clone(),
            hall: Hall::default(),
            now: 0,
            seed,
            stored: BTreeMap::new(),
            last: Output::default(),
        }
    }

    /// These players at one table, with its first breach begun.
    pub(crate) fn playing(players: &[PlayerId], seed: u64) -> Self {
        let mut inn = Self::new(seed);
        inn.types(players[0], "breach open");
        for &who in &players[1..] {
            inn.types(who, "breach join 1");
        }
        for &who in players {
            inn.types(who, "guide off");
        }
        inn.types(players[0], "start");
        inn
    }

    /// Ash, alone at a table, in the first seat of this game.
    pub(crate) fn around(game: &Game) -> Self {
        let mut inn = Self::playing(&[ASH], 1);
        let mut table = serde_json::to_value(inn.table()).unwrap();
        table["game"] = serde_json::to_value(game).unwrap();
        inn.stored.insert(FIRST, serde_json::from_value(table).unwrap());
        inn.restart();
        inn.returns(ASH);
        inn
    }

    /// Takes in an output as the server does, and sees that nothing changed unannounced.
    fn take(&mut self, out: Output) {
        for &id in &out.changed {
            match self.hall.table(id) {
                Some(table) => self.stored.insert(id, table.clone()),
                None => self.stored.remove(&id),
            };
        }
        assert!(self.stored.iter().all(|(&id, table)| self.hall.table(id) == Some(table)));
        self.last = out;
    }

    /// What a player is told in answer to a line.
    pub(crate) fn types(&mut self, who: PlayerId, line: &str) -> String {
        let out = if self.hall.is_seated(who) {
            self.hall.act(&self.breach, who, line, self.now)
        } else {
            let player = Player { id: who, name: NAMES[who.0 as usize % NAMES.len()] };
            let words = line.strip_prefix("breach").expect("a player who is not seated");
            self.hall.approach(&self.breach, player, words, self.now, self.seed)
        };
        self.take(out);
        self.heard(who)
    }

    /// What a player was last told, with its line breaks and columns.
    pub(crate) fn screen(&self, who: PlayerId) -> String {
        self.last
            .said
            .iter()
            .filter(|(it, _)| *it == who)
            .map(|(_, text)| text.to_string())
            .collect()
    }

    /// The same, with single spaces.
    pub(crate) fn heard(&self, who: PlayerId) -> String {
        self.screen(who).split_whitespace().collect::<Vec<_>>().join(" ")
    }

    pub(crate) fn drops(&mut self, who: PlayerId) {
        let out = self.hall.step_away(&self.breach, who, self.now);
        self.take(out);
    }

    pub(crate) fn returns(&mut self, who: PlayerId) -> String {
        let out = self.hall.come_back(&self.breach, who, self.now);
        self.take(out);
        self.heard(who)
    }

    pub(crate) fn wait(&mut self, seconds: u64) {
        self.now += seconds * 1000;
        let out = self.hall.tick(&self.breach, self.now);
        self.take(out);
    }

    /// Starts again from the stored tables, by way of JSON.
    pub(crate) fn restart(&mut self) {
        let read_back =
            |table| serde_json::from_str(&serde_json::to_string(table).unwrap()).unwrap();
        self.hall = Hall::restore(self.stored.iter().map(|(&id, table)| (id, read_back(table))));
        self.take(Output::default());
    }

    pub(crate) fn table(&self) -> &Table {
        self.hall.table(FIRST).unwrap()
    }

    pub(crate) fn game(&self) -> &Game {
        self.table().game().unwrap()
    }

    /// The move that a player is hinted, if the table is waiting for them.
    pub(crate) fn hint(&mut self, who: PlayerId) -> Option<String> {
        let prompt = self.hall.prompt(&self.breach, who)?.to_string();
        (prompt.contains("Round") && !prompt.contains("waiting")).then_some(())?;
        Some(self.types(who, "hint").split('`').nth(1).unwrap().to_owned())
    }

    /// The first of these players who is waited for follows their hint.
    pub(crate) fn step(&mut self, players: &[PlayerId]) {
        let (who, hint) = players.iter().find_map(|&who| Some((who, self.hint(who)?))).unwrap();
        self.types(who, &hint);
        assert_eq!(self.last.changed, [FIRST], "{hint}: {}", self.heard(who));
    }

    pub(crate) fn play_until(&mut self, players: &[PlayerId], is_there: impl Fn(&Game) -> bool) {
        while self.table().game().is_some_and(|game| !is_there(game)) {
            self.step(players);
        }
    }

    pub(crate) fn finish(&mut self, players: &[PlayerId]) {
        self.play_until(players, |_| false);
    }
}

#[track_caller]
pub(crate) fn has(text: impl AsRef<str>, part: &str) {
    assert!(text.as_ref().contains(part), "no {part:?} in:\n{}", text.as_ref());
}
