//! The oracle: works out from a plan all that a player can do, and the commands that do it. It
//! knows nothing of the game, the search or the proofs.

use super::{
    plan::{Gate, Goal, Plan, Source, Way},
    words::{self, FOES, GIVERS, ROOMS, TOPICS},
};

pub(super) struct Solution<'a> {
    plan: &'a Plan,
    /// For each room that can be reached, the commands that lead there from the start.
    pub(super) routes: Vec<Option<Vec<String>>>,
    pub(super) has: Vec<bool>,
    /// For each room, whether the lever that opens the way into it has been pulled.
    pulled: Vec<bool>,
    /// How many steps of each quest have been reached.
    pub(super) steps: Vec<usize>,
    /// The lines of a scenario that does it all.
    pub(super) lines: Vec<String>,
}

impl<'a> Solution<'a> {
    /// Solves a plan, for a player who never gets the `lost` item.
    pub(super) fn new(plan: &'a Plan, lost: Option<usize>) -> Self {
        let mut it = Self {
            plan,
            routes: vec![None; plan.rooms],
            has: vec![false; plan.items.len()],
            pulled: vec![false; plan.rooms],
            steps: vec![0; plan.quests.len()],
            lines: Vec::new(),
        };
        it.routes[0] = Some(Vec::new());
        while it.walk() || it.pull() || it.fetch(lost) || it.advance() {}
        it
    }

    pub(super) fn is_finished(&self, quest: usize) -> bool {
        self.steps[quest] > self.plan.quests[quest].goals.len()
    }

    /// The commands that open a gate, if they are within the player's power.
    pub(super) fn opening(&self, way: &Way, exit: &str) -> Option<Vec<String>> {
        match way.gate {
            Gate::Open => Some(vec![]),
            Gate::Door(key) => {
                self.has[key].then(|| vec![format!("unlock {exit}"), format!("open {exit}")])
            }
            Gate::Lock(key) => self.has[key].then(Vec::new),
            Gate::Lever(_) => self.pulled[way.to].then(Vec::new),
            Gate::Password => Some(vec![format!("say {}", words::password(way.to))]),
            Gate::Quest(quest) => self.is_finished(quest).then(Vec::new),
        }
    }

    /// Finds one more room.
    fn walk(&mut self) -> bool {
        let mut exits = Vec::new();
        for way in &self.plan.ways {
            exits.push((way.from, way.to, ROOMS[way.to], self.opening(way, ROOMS[way.to])));
            if way.leads_back {
                let is_door = matches!(way.gate, Gate::Door(_));
                let opening =
                    if is_door { self.opening(way, ROOMS[way.from]) } else { Some(vec![]) };
                exits.push((way.to, way.from, ROOMS[way.from], opening));
            }
        }
        exits.extend(self.plan.slides.iter().map(|&(from, to)| (from, to, "slide", Some(vec![]))));
        for (from, to, exit, opening) in exits {
            if let (Some(route), None, Some(opening)) =
                (&self.routes[from], &self.routes[to], opening)
            {
                self.routes[to] = Some([route.clone(), opening, vec![exit.to_owned()]].concat());
                return self.visit(to, &[format!("check room: {}", to + 1)]);
            }
        }
        false
    }

    fn pull(&mut self) -> bool {
        self.plan.ways.iter().any(|way| {
            let Gate::Lever(room) = way.gate else { return false };
            let is_new =
                !self.pulled[way.to] && self.visit(room, &[format!("> {}", words::lever(way.to))]);
            self.pulled[way.to] |= is_new;
            is_new
        })
    }

    fn fetch(&mut self, lost: Option<usize>) -> bool {
        self.plan.items.iter().enumerate().any(|(item, source)| {
            let (name, holder) = (words::item(item), words::holder(item));
            let mut lines = match source {
                Source::Mob(_) => [kill(&holder), vec![format!("> get {name}")]].concat(),
                Source::Shop(_) => vec![format!("> buy {name}")],
                Source::Script(_) => vec![format!("> {}", words::finding(item))],
                _ => vec![format!("> get {name}")],
            };
            lines.push(format!("check carrying: {name}"));
            let is_wanted = !self.has[item] && lost != Some(item);
            let is_new = is_wanted && source.room().is_some_and(|room| self.visit(room, &lines));
            self.has[item] |= is_new;
            is_new
        })
    }

    /// Takes one more step of a quest.
    fn advance(&mut self) -> bool {
        self.plan.quests.iter().enumerate().any(|(id, quest)| {
            let (giver, topic) = (GIVERS[id], TOPICS[id]);
            let (room, lines) = match self.steps[id].checked_sub(1).map(|it| quest.goals.get(it)) {
                None if quest.requires.is_some_and(|it| !self.is_finished(it)) => return false,
                None if quest.is_scripted => {
                    (quest.giver, vec![format!("> ask {giver} about {topic}")])
                }
                None => (quest.giver, vec![format!("> talk {giver}")]),
                Some(Some(&Goal::Visit(room))) => (room, vec![]),
                Some(Some(&Goal::Kill(room))) => (room, kill(FOES[id])),
                Some(Some(&Goal::Bring(item))) if self.has[item] => {
                    (quest.giver, vec![format!("> give {} to {giver}", words::item(item))])
                }
                Some(_) => return false,
            };
            let is_new = self.visit(room, &lines);
            self.steps[id] += usize::from(is_new);
            if is_new && self.is_finished(id) {
                self.lines.push(format!("check quest: {}-end", id + 1));
            }
            is_new
        })
    }

    /// Goes to a room, plays some lines and returns to the start. Says whether there was a way.
    fn visit(&mut self, room: usize, lines: &[String]) -> bool {
        let Some(route) = &self.routes[room] else { return false };
        self.lines.extend(route.iter().map(|command| format!("> {command}")));
        self.lines.extend_from_slice(lines);
        self.lines.extend((room != 0).then(|| "> chute".to_owned()));
        true
    }
}

fn kill(mob: &str) -> Vec<String> {
    vec![format!("> attack {mob}"), "wait until fighting: no".to_owned()]
}
