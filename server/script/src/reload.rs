//! Swaps an edited world into a running game.

use std::{collections::HashSet, fmt::Display, mem};

use chitter_content::{Diagnostic, Loaded, Severity};
use chitter_game::Game;

use crate::setup;

/// The most diagnostics that one reload shows.
const MOST_SHOWN: usize = 20;

/// Swaps an edited world into a running game, unless it has errors that the one in play, with
/// `diagnostics`, does not. Gives a report for the builder.
pub fn reload(
    game: &mut Game,
    diagnostics: &mut Vec<Diagnostic>,
    edited: Result<Loaded, String>,
) -> String {
    let refusal = |cause: &dyn Display| format!("Nothing was reloaded: {cause}");
    let mut edited = match edited {
        Ok(edited) => edited,
        Err(cause) => return refusal(&cause),
    };
    let found = mem::take(&mut edited.diagnostics);
    // An old problem is the same one even if an edit above has moved it down the file.
    let old: HashSet<_> = diagnostics.iter().map(|it| (&it.file, &it.message)).collect();
    let new: Vec<&Diagnostic> =
        found.iter().filter(|it| !old.contains(&(&it.file, &it.message))).collect();
    let mut listing: String = new.iter().take(MOST_SHOWN).map(|it| format!("\n{it}")).collect();
    if new.len() > MOST_SHOWN {
        listing += "\n`chitter check` lists the rest.";
    }
    if new.iter().any(|diagnostic| diagnostic.severity == Severity::Error) {
        return refusal(&format_args!("the files have new errors.{listing}"));
    }
    match setup(edited).map(|setup| game.reload(setup)) {
        Ok(Ok(())) => {
            *diagnostics = found;
            format!("The world has been reloaded.{listing}")
        }
        Ok(Err(error)) => refusal(&error),
        Err(error) => refusal(&error),
    }
}
