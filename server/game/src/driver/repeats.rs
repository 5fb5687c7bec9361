//! Merges the identical lines that one typed line sets off, such as a script's answer to each of
//! 260 gifts.

use std::sync::Arc;

use chitter_text::{Package, Text, text};
use rustc_hash::FxHashMap;

use crate::{Output, UserId};

/// A line is merged only if it comes this many times. A macro may repeat a line ten times on
/// purpose.
const FEWEST_SUMMED: usize = 12;

/// The GMCP package that goes with a line of speech.
const SPEECH: &str = "Comm.Channel";

#[derive(PartialEq, Eq, Hash)]
enum Message<'a> {
    Text(&'a Text),
    Speech(&'a str),
}

/// An output's user, its message, and the address at which that message is shared with other users.
fn parts(output: &Output) -> Option<(UserId, Message<'_>, *const ())> {
    match output {
        Output::Text(user, text) => Some((*user, Message::Text(text), Arc::as_ptr(text).cast())),
        Output::Data(user, package) if package.name == SPEECH => {
            Some((*user, Message::Speech(&package.json), Arc::<Package>::as_ptr(package).cast()))
        }
        _ => None,
    }
}

/// Replaces each line that a player is sent many times after `start` with its first copy and a
/// count.
pub(crate) fn sum(outputs: &mut Vec<Output>, start: usize) {
    let Some(fresh) = outputs.get(start..).filter(|it| it.len() >= FEWEST_SUMMED) else { return };
    // One message to a crowd is the usual case, and its address alone shows that nothing repeats.
    let texts = fresh.iter().filter_map(parts).filter(|it| matches!(it.1, Message::Text(_)));
    let mut last = None;
    if texts.filter(|it| last.replace(it.2) != Some(it.2)).count() < FEWEST_SUMMED {
        return;
    }
    let (mut kinds, mut by_address) = (FxHashMap::default(), FxHashMap::default());
    let mut times: FxHashMap<(UserId, usize), usize> = FxHashMap::default();
    let keys: Vec<_> = (fresh.iter().map(parts))
        .map(|parts| {
            let (user, message, address) = parts?;
            let next = kinds.len();
            let kind =
                *by_address.entry(address).or_insert_with(|| *kinds.entry(message).or_insert(next));
            *times.entry((user, kind)).or_default() += 1;
            Some((user, kind))
        })
        .collect();
    times.retain(|_, times| *times >= FEWEST_SUMMED);
    let mut summed: FxHashMap<(usize, usize), Arc<Text>> = FxHashMap::default();
    let fresh = outputs.split_off(start).into_iter().zip(keys);
    outputs.extend(fresh.filter_map(|(output, key)| {
        let Some((key, times)) = key.and_then(|key| Some((key, times.get_mut(&key)?))) else {
            return Some(output);
        };
        match (std::mem::take(times), output) {
            (0, _) => None,
            (times, Output::Text(user, line)) => {
                let with_count = || Arc::new(text![&*line, " (x", times, ")"]);
                Some(Output::Text(
                    user,
                    summed.entry((key.1, times)).or_insert_with(with_count).clone(),
                ))
            }
            (_, output) => Some(output),
        }
    }));
}
