//! Lines of a room's file that are indented wrongly, and can only have been meant one way. Read as
//! they stand, they would set off several diagnostics, none of them about indentation.

use std::{cell::LazyCell, collections::BTreeSet, iter, sync::LazyLock};

use super::{
    shape::{Shape, keys_shaped},
    syntax::{after_key, indentation},
};
use crate::{
    format,
    report::{Code, Reporter, Span},
};

/// The keys of a room that hold other lines, and that nobody would name an exit or a noun.
static BLOCKS: LazyLock<Vec<&str>> =
    LazyLock::new(|| keys_shaped::<format::Room>(Shape::NeverNested));
/// The keys of an exit that take a single value, which an exit's own name never does.
static EXIT_KEYS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    // A room has a `description` too, and one that strays among the exits is probably the room's.
    let keys = keys_shaped::<format::Exit>(Shape::Scalar).into_iter();
    keys.filter(|&key| key != "description").collect()
});
/// This keeps one absurdly indented line from making the mended file vast.
const WIDEST_STEP: usize = 16;

/// `source` with each such line reported and moved to where it belongs.
pub(crate) fn realign_room(source: &str, report: Reporter) -> String {
    let at_top = LazyCell::new(|| {
        BTreeSet::from_iter(source.lines().filter_map(|line| Some(entry(line)?.0)))
    });
    let mut mended = String::with_capacity(source.len());
    let (mut section, mut exit) = (None, None::<Exit>);
    for (number, line) in (1..).zip(source.split_inclusive('\n')) {
        let (indent, text) = (indentation(line).len(), line.trim_start());
        let Some((key, value)) =
            entry(text).filter(|_| indentation(line).chars().all(|c| c == ' '))
        else {
            mended += line;
            continue;
        };
        let at = Span::new(number, indent + 1, key.len());
        let is_block = BLOCKS.contains(&key) && value.is_empty();
        let mut wanted = indent;
        if is_block
            && indent > 0
            && section.is_some_and(|it| it != "zoneconfig")
            && !at_top.contains(key)
        {
            let message =
                format!("`{key}` is indented, so it is read as a part of what is above it");
            report.error(Code::Indentation, at, &message, "remove the spaces before it");
            wanted = 0;
        }
        let is_exit_key =
            EXIT_KEYS.contains(&key) && !value.is_empty() && !value.starts_with(['{', '*', '&']);
        match &mut exit {
            _ if wanted == 0 => (section, exit) = (Some(key), None),
            Some(exit) if indent > exit.indent => drop(exit.inner.get_or_insert(indent)),
            Some(exit) if indent == exit.indent && is_exit_key && exit.is_open => {
                wanted = exit.inner.unwrap_or(indent + 2).min(indent + WIDEST_STEP);
                if !std::mem::replace(&mut exit.is_reported, true) {
                    let message = format!("`{key}` is in line with the name of its exit");
                    let help = format!(
                        "indent it by {} more spaces, like every key of an exit",
                        wanted - indent
                    );
                    report.error(Code::Indentation, at, &message, &help);
                }
            }
            _ if section == Some("exits") => {
                exit = Some(Exit {
                    indent,
                    inner: None,
                    is_open: value.is_empty(),
                    is_reported: false,
                });
            }
            _ => {}
        }
        mended.extend(iter::repeat_n(' ', wanted));
        mended += text;
    }
    mended
}

/// The exit whose lines are being read.
struct Exit {
    indent: usize,
    /// The indentation of the exit's keys.
    inner: Option<usize>,
    /// Whether its name stands alone on a line, so that keys may follow.
    is_open: bool,
    is_reported: bool,
}

/// The key that `text` starts with, and its value without any comment. A key may be several words.
fn entry(text: &str) -> Option<(&str, &str)> {
    let (key, value) = text.split_once(':')?;
    let is_key = key.starts_with(char::is_alphabetic)
        && after_key(&text[key.rfind(' ').map_or(0, |space| space + 1)..]).is_some()
        && value.chars().next().is_none_or(char::is_whitespace);
    let comment = value.match_indices('#').find(|&(at, _)| value[..at].ends_with(' '));
    is_key.then(|| (key, comment.map_or(value, |(at, _)| &value[..at]).trim()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_formats_types_give_the_keys() {
        assert_eq!(*BLOCKS, ["exits", "nouns", "idlemessages", "spawninfo"]);
        assert_eq!(*EXIT_KEYS, ["roomid", "secret", "mapdirection", "exitmessage", "foundmessage"]);
    }
}
