//! What no step may do to a player, judged by what the step was and by the accounts around it.

use std::collections::BTreeSet;

use super::{accounts::Account, invariants::Verdict};

/// All that was done between two checks. A player is known by their place among the accounts.
#[derive(Default)]
pub(super) struct Step {
    /// Each line, with its typist unless it was given to `ctl`.
    pub(super) lines: Vec<(Option<usize>, String)>,
    pub(super) has_time_passed: bool,
    /// Those who may be carrying out an imp's order.
    pub(super) excused: BTreeSet<usize>,
    /// Those who had a link before it, and have none after it.
    pub(super) dropped: BTreeSet<usize>,
    /// Those who had no link before it, or hung up.
    pub(super) away: BTreeSet<usize>,
    /// What each player was sent.
    pub(super) heard: Vec<(usize, String)>,
}

/// The skills by which the rules let one player take from another.
const THEFTS: [&str; 2] = ["pickpocket", "bump"];

/// One step, with the accounts as they were before and after it.
pub(super) struct Judge<'a> {
    pub(super) step: &'a Step,
    pub(super) before: &'a [Account],
    pub(super) after: &'a [Account],
}

impl Judge<'_> {
    pub(super) fn all(&self) -> Verdict {
        self.nobody_is_robbed()?;
        self.roles_are_given()?;
        self.nobody_is_dropped()?;
        self.names_are_unique()
    }

    /// What a player owns goes only by their own act, or by a rule of the game.
    fn nobody_is_robbed(&self) -> Verdict {
        let step = self.step;
        // A servant can be killed or sent away, and a pet can starve, only if something happens.
        let is_still = !step.has_time_passed && step.lines.iter().all(|it| self.is_upkeep(it));
        let is_theft =
            step.lines.iter().any(|(_, line)| THEFTS.iter().any(|it| line.starts_with(it)));
        for (who, (before, after)) in self.before.iter().zip(self.after).enumerate() {
            if self.has_acted(who) || is_theft || before.deaths != after.deaths {
                continue;
            }
            let has_stayed = !step.away.contains(&who) && !step.dropped.contains(&who);
            let gold =
                (after.gold < before.gold).then(|| format!("{} gold", before.gold - after.gold));
            let lost = missing(&before.goods, &after.goods)
                .or(gold)
                .or(missing(&before.servants, &after.servants).filter(|_| is_still))
                .or(missing(&before.hires, &after.hires).filter(|_| is_still && has_stayed));
            if let Some(lost) = lost {
                return Err(format!("{:?} lost {lost} by no act of theirs", before.names));
            }
        }
        Ok(())
    }

    /// A role changes only by a staff command that staff typed.
    fn roles_are_given(&self) -> Verdict {
        for (before, after) in self.before.iter().zip(self.after) {
            if before.role != after.role && !self.is_named_by(&["role", "modify"], before) {
                return Err(format!("{:?} became {} unbidden", before.names, after.role));
            }
        }
        Ok(())
    }

    fn nobody_is_dropped(&self) -> Verdict {
        let is_shut_down = self.staff_lines().any(|line| line.starts_with("shutdown"));
        for &who in self.step.dropped.iter().filter(|&&who| !is_shut_down && !self.has_acted(who)) {
            if !self.is_named_by(&["kick", "ban", "resetpassword"], &self.before[who]) {
                return Err(format!("{:?} was dropped for another's act", self.before[who].names));
            }
        }
        Ok(())
    }

    fn names_are_unique(&self) -> Verdict {
        let mut taken = BTreeSet::new();
        let shared = self.after.iter().flat_map(|it| &it.names).find(|&name| !taken.insert(name));
        shared.map_or(Ok(()), |name| Err(format!("two accounts have the name {name}")))
    }

    /// An admin's `command` acts for whomever it names, and a mend for the one whom it is about.
    fn has_acted(&self, who: usize) -> bool {
        self.step.excused.contains(&who)
            || self.step.lines.iter().any(|it| it.0 == Some(who) && !self.is_upkeep(it))
            || self.staff_lines().any(|line| line.starts_with("command "))
            || self.staff_lines().any(|line| takes_from(line, &self.before[who]))
    }

    /// Whether a line is only the simulation's getting a player back in.
    fn is_upkeep(&self, (typist, line): &(Option<usize>, String)) -> bool {
        line.starts_with("connect ") || (typist.is_none() && !line.starts_with("kick "))
    }

    fn staff_lines(&self) -> impl Iterator<Item = &str> {
        let is_staff =
            |typist: Option<usize>| typist.is_none_or(|it| self.before[it].role == "admin");
        self.step.lines.iter().filter(move |it| is_staff(it.0)).map(|it| it.1.as_str())
    }

    fn is_named_by(&self, commands: &[&str], account: &Account) -> bool {
        self.staff_lines().any(|line| {
            let mut words = line.split(' ');
            words.next().is_some_and(|word| commands.contains(&word))
                && words.any(|word| account.names.contains(&word.to_lowercase()))
        })
    }
}

/// Whether a line is a mend of this account that may leave it with less, or with another name.
fn takes_from(line: &str, account: &Account) -> bool {
    let words = Vec::from_iter(line.split(' '));
    matches!(words[..], ["player", name, "take" | "rename", ..] if account.names.contains(&name.to_lowercase()))
}

/// Something that `after` has fewer of.
fn missing(before: &[String], after: &[String]) -> Option<String> {
    let count = |all: &[String], thing| all.iter().filter(|&it| it == thing).count();
    before.iter().find(|&thing| count(after, thing) < count(before, thing)).cloned()
}

/// Words that were typed while some were not to hear their speaker, and those who still are not.
#[derive(Default)]
pub(super) struct Unheard(Vec<(String, usize, Vec<usize>)>);

impl Unheard {
    pub(super) fn add(&mut self, words: String, speaker: usize, accounts: &[Account]) {
        let deaf = (0..accounts.len()).filter(|&who| is_shut_out(accounts, speaker, who));
        self.0.push((words, speaker, deaf.collect()));
    }

    pub(super) fn never_arrive(&mut self, step: &Step, accounts: &[Account]) -> Verdict {
        for (words, speaker, deaf) in &mut self.0 {
            deaf.retain(|&who| is_shut_out(accounts, *speaker, who));
            let has_them =
                |(who, text): &&(usize, String)| deaf.contains(who) && text.contains(&**words);
            if let Some((who, text)) = step.heard.iter().find(has_them) {
                let (hearer, speaker) = (&accounts[*who].names, &accounts[*speaker].names);
                return Err(format!("{hearer:?} was not to hear {speaker:?}, but got:\n{text}"));
            }
        }
        self.0.retain(|(_, _, deaf)| !deaf.is_empty());
        Ok(())
    }
}

fn is_shut_out(accounts: &[Account], speaker: usize, hearer: usize) -> bool {
    let is_ignored = accounts[hearer].ignored.contains(&(speaker as u64 + 1));
    hearer != speaker
        && (accounts[speaker].is_muted || (is_ignored && accounts[speaker].role != "admin"))
}

#[test]
fn each_promise_notices_a_breach_of_it_and_allows_for_its_exceptions() {
    let account = |name: &str, role: &str| Account {
        role: role.to_owned(),
        names: [name.to_owned()].into(),
        goods: vec!["item 901".to_owned()],
        gold: 5,
        servants: vec!["mob 3".to_owned(); 2],
        hires: vec!["mob 3".to_owned()],
        ..Account::default()
    };
    let before = [account("ann", "admin"), account("gil", "player"), account("hal", "player")];
    let judge = |(typist, line): (usize, &str), harm: fn(&mut Account, &mut Step)| {
        let lines = Vec::from_iter((!line.is_empty()).then(|| (Some(typist), line.to_owned())));
        let (mut after, mut step) = (before.clone(), Step { lines, ..Step::default() });
        harm(&mut after[1], &mut step);
        Judge { step: &step, before: &before, after: &after }.all()
    };
    let check = |harm, guilty, complaint, innocent| {
        crate::harness::assert_has(&judge(guilty, harm).unwrap_err(), complaint);
        assert_eq!(judge(innocent, harm), Ok(()));
    };
    check(|gil, _| gil.goods.clear(), (2, "look"), "lost item 901", (1, "drop gem"));
    check(|gil, _| gil.gold = 1, (2, "command gil drop all"), "lost 4 gold", (2, "bump gil"));
    check(
        |gil, _| gil.gold = 1,
        (0, "player Hal take 4 gold"),
        "lost 4",
        (0, "player Gil take 4 gold"),
    );
    check(|gil, _| _ = gil.servants.pop(), (0, ""), "lost mob 3", (2, "attack mole"));
    check(|gil, _| gil.hires.clear(), (0, ""), "lost mob 3", (1, "quit"));
    let promote = |gil: &mut Account, _: &mut Step| gil.role = "admin".to_owned();
    check(promote, (1, "role Gil admin"), "became admin", (0, "role Gil admin"));
    check(|_, step| _ = step.dropped.insert(1), (0, "kick Hal"), "was dropped", (0, "kick Gil"));
    let clash = judge((1, "look"), |gil, _| _ = gil.names.insert("ann".to_owned()));
    assert_eq!(clash, Err("two accounts have the name ann".to_owned()));

    let (mut unheard, mut accounts) = (Unheard::default(), before.clone());
    accounts[0].ignored.insert(2);
    unheard.add("psst".to_owned(), 1, &accounts);
    let heard_by =
        |who| Step { heard: vec![(who, "Gil says, psst".to_owned())], ..Step::default() };
    assert_eq!(unheard.never_arrive(&heard_by(2), &accounts), Ok(()));
    assert!(unheard.never_arrive(&heard_by(0), &accounts).is_err());
    assert_eq!(unheard.never_arrive(&heard_by(0), &before), Ok(()));
}
