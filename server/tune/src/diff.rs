//! Shows how a file would change, as a unified diff.

use chitter_text::printable;

/// How many unchanged lines are shown on each side of a change.
const CONTEXT: usize = 3;

/// A line with its ending, marked with a space, `-` or `+`.
type Marked<'a> = (char, &'a str);

pub(crate) fn unified(file: &str, old: &str, new: &str) -> String {
    let marked = marked(old, new);
    let is_shown = |at: usize| {
        let near = at.saturating_sub(CONTEXT)..marked.len().min(at + CONTEXT + 1);
        marked[near].iter().any(|line| line.0 != ' ')
    };
    let without = |mark, lines: &[Marked]| lines.iter().filter(|line| line.0 != mark).count();
    let mut diff = format!("--- a/{0}\n+++ b/{0}\n", printable(file));
    let shown = Vec::from_iter((0..marked.len()).filter(|&at| is_shown(at)));
    for places in shown.chunk_by(|one, next| one + 1 == *next) {
        let (above, hunk) = (&marked[..places[0]], &marked[places[0]..][..places.len()]);
        let [was, is] =
            ['+', '-'].map(|mark| format!("{},{}", without(mark, above) + 1, without(mark, hunk)));
        diff += &format!("@@ -{was} +{is} @@\n");
        for (mark, line) in hunk {
            diff += &format!("{mark}{}\n", printable(line.trim_end_matches(['\r', '\n'])));
            if !line.ends_with(['\r', '\n']) {
                diff += "\\ No newline at end of file\n";
            }
        }
    }
    diff
}

/// After each difference, the two texts go on from the nearest pair of lines that are the same.
fn marked<'a>(old: &'a str, new: &'a str) -> Vec<Marked<'a>> {
    let ending = if old.contains('\n') || !old.contains('\r') { '\n' } else { '\r' };
    let [old, new] = [old, new].map(|text| Vec::from_iter(text.split_inclusive(ending)));
    let (mut old, mut new, mut marked) = (&old[..], &new[..], Vec::new());
    while !old.is_empty() || !new.is_empty() {
        let mut skips = (0..old.len() + new.len())
            .flat_map(|sum| (0..=sum).map(move |removed| (removed, sum - removed)));
        let same = skips.find(|&(a, b)| old.get(a).is_some_and(|line| new.get(b) == Some(line)));
        let (removed, added) = same.unwrap_or((old.len(), new.len()));
        marked.extend(old[..removed].iter().map(|&line| ('-', line)));
        marked.extend(new[..added].iter().map(|&line| ('+', line)));
        marked.extend(old.get(removed).map(|&line| (' ', line)));
        old = old.get(removed + 1..).unwrap_or_default();
        new = new.get(added + 1..).unwrap_or_default();
    }
    marked
}
