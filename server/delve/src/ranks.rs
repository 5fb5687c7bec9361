//! A sorted set that can tell a member's place, and is cheap to clone.

use std::sync::Arc;

/// A run that grows past this is split in two.
const LONGEST_RUN: usize = 512;

/// Sorted runs, none of them empty. Clones share each run until one of them changes it.
#[derive(Clone)]
pub(crate) struct Ranks<T>(Vec<Arc<Vec<T>>>);

impl<T> Default for Ranks<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Clone + Ord> Ranks<T> {
    pub(crate) fn iter(&self) -> impl Iterator<Item = &T> {
        self.0.iter().flat_map(|run| run.iter())
    }

    /// How many members sort before `member`.
    pub(crate) fn count_before(&self, member: &T) -> usize {
        let at = self.run_for(member);
        let within = self.0.get(at).map_or(0, |run| run.partition_point(|it| it < member));
        self.0[..at].iter().map(|run| run.len()).sum::<usize>() + within
    }

    pub(crate) fn insert(&mut self, member: T) {
        let at = self.run_for(&member);
        let Some(run) = self.0.get_mut(at) else { return self.0.push(Arc::new(vec![member])) };
        let Err(place) = run.binary_search(&member) else { return };
        let run = Arc::make_mut(run);
        run.insert(place, member);
        if run.len() > LONGEST_RUN {
            let later = run.split_off(LONGEST_RUN / 2);
            self.0.insert(at + 1, Arc::new(later));
        }
    }

    pub(crate) fn remove(&mut self, member: &T) {
        let at = self.run_for(member);
        let Some(run) = self.0.get_mut(at) else { return };
        let Ok(place) = run.binary_search(member) else { return };
        Arc::make_mut(run).remove(place);
        if run.is_empty() {
            self.0.remove(at);
        }
    }

    /// The last run that starts at or before `member`, or else the first.
    fn run_for(&self, member: &T) -> usize {
        self.0.partition_point(|run| run[0] <= *member).saturating_sub(1)
    }
}

impl<T: Clone + Ord> PartialEq for Ranks<T> {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use chitter_minigame::Chance;

    use super::Ranks;

    #[test]
    fn it_agrees_with_a_plain_set_as_it_grows_and_shrinks_and_leaves_clones_alone() {
        let (mut ranks, mut plain, mut dice) = (Ranks::default(), BTreeSet::new(), Chance::new(1));
        for insert_chance in [90, 50, 0] {
            let (clone, as_cloned) = (ranks.clone(), plain.clone());
            for _ in 0..20_000 {
                let member = dice.between(0, 3000);
                if dice.percent(insert_chance) {
                    ranks.insert(member);
                    plain.insert(member);
                } else {
                    ranks.remove(&member);
                    plain.remove(&member);
                }
            }
            assert!(ranks.iter().eq(&plain) && clone.iter().eq(&as_cloned));
            for (place, member) in plain.iter().enumerate() {
                assert_eq!(ranks.count_before(member), place);
            }
        }
    }
}
