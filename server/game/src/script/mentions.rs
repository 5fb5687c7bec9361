//! Which scripts have a word in their text.
//!
//! The hooks that GoMud lacks are looked for here first. So a world that has none of them pays one
//! look-up for each event, and none of its scripts is started any sooner on their account.

use std::{cell::RefCell, collections::BTreeSet, rc::Rc};

use chitter_content::{Content, Script, ScriptOwner};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::Game;

type Owners = FxHashSet<ScriptOwner>;

/// Each word's scripts are found when it is first asked about. They follow from the definitions
/// alone, so forks share them.
#[derive(Clone, Default)]
pub(super) struct Mentions(Rc<RefCell<FxHashMap<&'static str, Owners>>>);

impl Mentions {
    pub(super) fn reload(&mut self, content: &Content, changed: &BTreeSet<ScriptOwner>) {
        let mut words = self.0.borrow().clone();
        for (word, owners) in &mut words {
            for owner in changed {
                match content.scripts.get(owner).is_some_and(|script| has_word(script, word)) {
                    true => owners.insert(owner.clone()),
                    false => owners.remove(owner),
                };
            }
        }
        self.0 = Rc::new(RefCell::new(words));
    }

    fn with<T>(&self, content: &Content, word: &'static str, read: impl Fn(&Owners) -> T) -> T {
        read(self.0.borrow_mut().entry(word).or_insert_with(|| {
            let scripts = content.scripts.iter().filter(|(_, script)| has_word(script, word));
            scripts.map(|(owner, _)| owner.clone()).collect()
        }))
    }
}

/// Whether a name in the script starts with `word`.
fn has_word(Script { source, .. }: &Script, word: &str) -> bool {
    memchr::memmem::find_iter(source.as_bytes(), word)
        .any(|at| !source[..at].ends_with(char::is_alphanumeric))
}

impl Game {
    /// Whether any script has this word.
    pub(crate) fn is_mentioned(&self, word: &'static str) -> bool {
        self.scripts.mentions.with(&self.content, word, |owners| !owners.is_empty())
    }

    pub(super) fn mentions(&self, owner: &ScriptOwner, word: &'static str) -> bool {
        let has = |owners: &Owners| !owners.is_empty() && owners.contains(&self.definition(owner));
        self.scripts.mentions.with(&self.content, word, has)
    }
}
