//! Makes up texts that a script's regular expression matches.

use regex_syntax::{
    ParserBuilder,
    hir::{Class, Hir, HirKind},
};

use super::refining::{BLANKS, NUMBER};

/// The most texts for one expression, and the most turns of a repetition.
const MOST: usize = 8;
const MOST_TURNS: u32 = 40;

/// Texts that match an expression which is written as `/pattern/flags`.
pub(super) fn matching(written: &str) -> Vec<String> {
    let pattern = written.strip_prefix('/').and_then(|it| Some(it.rsplit_once('/')?.0));
    let parsed = pattern
        .and_then(|it| ParserBuilder::new().unicode(false).utf8(false).build().parse(it).ok());
    parsed.as_ref().map(samples).unwrap_or_default()
}

fn samples(pattern: &Hir) -> Vec<String> {
    let mut texts = match pattern.kind() {
        HirKind::Empty | HirKind::Look(_) => vec![String::new()],
        HirKind::Literal(literal) => vec![String::from_utf8_lossy(&literal.0).into_owned()],
        HirKind::Class(class) => {
            let holds = |it: &char| match class {
                Class::Unicode(class) => {
                    class.iter().any(|range| (range.start()..=range.end()).contains(it))
                }
                Class::Bytes(class) => {
                    class.iter().any(|range| (range.start()..=range.end()).contains(&(*it as u8)))
                }
            };
            let typeable = [' '].into_iter().chain('a'..='z').chain('1'..='9').chain('!'..='~');
            let is_word = |it: &char| it.is_alphanumeric() && holds(it);
            let choice = typeable.clone().find(is_word).or_else(|| typeable.clone().find(holds));
            choice.map(String::from).into_iter().collect()
        }
        HirKind::Repetition(it) => {
            let once = samples(&it.sub);
            // A run of digits or of letters gets a blank, for the script to compare with what it wants.
            let blank = match &once[..] {
                [one] if it.max.is_none() && matches!(it.sub.kind(), HirKind::Class(_)) => {
                    match &**one {
                        "1" => Some(NUMBER),
                        "a" if it.min > 0 => Some(BLANKS[0]),
                        _ => None,
                    }
                }
                _ => None,
            };
            let turns =
                [it.min, it.min.max(1)].into_iter().map(|turns| turns.min(MOST_TURNS) as usize);
            let repeated =
                turns.rev().flat_map(|turns| once.iter().map(move |it| it.repeat(turns)));
            blank.map(str::to_owned).into_iter().chain(repeated).collect()
        }
        HirKind::Capture(it) => samples(&it.sub),
        HirKind::Alternation(choices) => choices.iter().flat_map(samples).collect(),
        HirKind::Concat(parts) => {
            parts.iter().map(samples).fold(vec![String::new()], |starts, ends| {
                let joined = starts
                    .iter()
                    .flat_map(|start| ends.iter().map(move |end| format!("{start}{end}")));
                joined.take(MOST).collect()
            })
        }
    };
    texts.dedup();
    texts.truncate(MOST);
    texts
}
