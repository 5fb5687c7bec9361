//! The invariant on quests' counts. It follows the one quest that no staff command is told of.

use std::collections::BTreeMap;

use serde_json::Value;

use super::{
    invariants::{Records, Verdict},
    promises::Step,
};

const QUEST: &str = "9";

/// Each of its steps, and the count at which a player leaves it.
const STEPS: [(&str, u64); 3] = [("start", 3), ("hunt", 2), ("end", 1)];

/// The runs that a character has finished before this one, the position of their step, and its count.
type Mark = (u64, usize, u64);

/// How far each character had got at the last check, by account and name.
#[derive(Default)]
pub(super) struct Progress(BTreeMap<(String, String), Option<Mark>>);

impl Progress {
    /// A stored count belongs to the stored step and is short of its goal, and no character has gone
    /// back, unless an admin has brought back an older copy of it.
    pub(super) fn only_goes_forward(&mut self, stored: &Records, step: &Step) -> Verdict {
        let mut now = BTreeMap::new();
        for ((_, account), state) in stored.iter().filter(|it| it.0.0 == "character") {
            let played: Value = state.parse().unwrap();
            let alts = played["estate"]["holdings"]["alts"].as_array().into_iter().flatten();
            for character in alts.chain([&played]) {
                let name = character["body"]["name"].to_string();
                let mark = mark(&character["estate"]).map_err(|why| format!("{name} {why}"))?;
                now.insert((account.clone(), name), mark);
            }
        }
        let before = std::mem::replace(&mut self.0, now);
        let is_restored = step.lines.iter().any(|(_, line)| line.contains("restore"));
        match before.iter().find(|&(who, old)| self.0.get(who).is_some_and(|new| new < old)) {
            Some((who, old)) if !is_restored => {
                Err(format!("{who:?} went back in quest {QUEST} from {old:?} to {:?}", self.0[who]))
            }
            _ => Ok(()),
        }
    }
}

fn mark(estate: &Value) -> Result<Option<Mark>, String> {
    let (step, entry) = (&estate["quests"][QUEST], &estate["quest_log"][QUEST]);
    let (position, count) = (STEPS.iter().position(|it| step == it.0), &entry["count"]);
    let done = count["done"].as_u64().unwrap_or_default();
    if done > 0 && (count["step"] != *step || position.is_none_or(|at| done >= STEPS[at].1)) {
        return Err(format!("is at the step {step} with the count {count}"));
    }
    Ok(position.map(|at| (entry["earlier_runs"].as_u64().unwrap_or_default(), at, done)))
}

#[test]
fn the_invariant_notices_a_count_that_is_lost_or_out_of_place() {
    let mut server = super::server().restart_after(0);
    let ann = server.create("Ann");
    for line in ["talk grocer", "buy bun", "give bun to grocer", "buy bun", "give bun to grocer"] {
        server.run(ann, line);
    }
    let stored = super::invariants::stored(&server.database());
    let after = |old: &str, new: &str| {
        let mut progress = Progress::default();
        progress.only_goes_forward(&stored, &Step::default()).unwrap();
        let changed = stored.iter().map(|(key, state)| (key.clone(), state.replace(old, new)));
        progress.only_goes_forward(&changed.collect(), &Step::default())
    };
    assert_eq!(after("", ""), Ok(()));
    for (old, new, complaint) in [
        ("\"done\":2", "\"done\":1", "went back"),
        ("\"done\":2", "\"done\":3", "with the count"),
        ("\"9\":\"start\"", "\"9\":\"hunt\"", "with the count"),
    ] {
        crate::harness::assert_has(&after(old, new).unwrap_err(), complaint);
    }
}
