//! Finds lines and tokens in a file's text, by byte offset.

use std::ops::Range;

const BREAKS: [char; 2] = ['\n', '\r'];

#[derive(Clone, Copy)]
pub(super) struct Text<'a>(pub &'a str);

impl<'a> Text<'a> {
    /// The line ending in use.
    pub(super) fn newline(self) -> &'a str {
        match &self.0[self.line_end(0)..self.next_line(0)] {
            "" => "\n",
            ending => ending,
        }
    }

    pub(super) fn line_start(self, at: usize) -> usize {
        self.0[..at].rfind(BREAKS).map_or(0, |found| found + 1)
    }

    /// Where the line's ending starts.
    pub(super) fn line_end(self, at: usize) -> usize {
        self.0[at..].find(BREAKS).map_or(self.0.len(), |found| at + found)
    }

    pub(super) fn next_line(self, at: usize) -> usize {
        let end = self.line_end(at);
        let ending = if self.0[end..].starts_with("\r\n") { 2 } else { 1 };
        self.0.len().min(end + ending)
    }

    pub(super) fn column(self, at: usize) -> usize {
        self.0[self.line_start(at)..at].chars().count()
    }

    /// The first place from `at` on that is not white space.
    pub(super) fn skip_space(self, at: usize) -> usize {
        self.0.len() - self.0[at..].trim_start().len()
    }

    /// The place just after the last thing before `at` that is not white space.
    pub(super) fn skip_space_back(self, at: usize) -> usize {
        self.0[..at].trim_end().len()
    }

    pub(super) fn word_end(self, at: usize) -> usize {
        self.0[at..].find(char::is_whitespace).map_or(self.0.len(), |found| at + found)
    }

    /// Where the next token starts, past any comments, anchors and tags.
    pub(super) fn next_token(self, mut at: usize) -> usize {
        loop {
            at = self.skip_space(at);
            at = match self.0[at..].chars().next() {
                Some('#') => self.line_end(at),
                Some('&' | '!') => self.word_end(at),
                _ => return at,
            };
        }
    }

    /// The place just after `mark`, if that is the next token.
    pub(super) fn after(self, mark: char, at: usize) -> Option<usize> {
        let token = self.next_token(at);
        self.0[token..].starts_with(mark).then_some(token + mark.len_utf8())
    }

    /// The `#` of each comment line from the line that starts at `at` on, for as long as they are
    /// indented by more than `column`.
    pub(super) fn deeper_comments(self, at: usize, column: usize) -> impl Iterator<Item = usize> {
        let comment = move |at| {
            let token = self.skip_space(at);
            (self.0[token..].starts_with('#') && self.column(token) > column).then_some(token)
        };
        std::iter::successors(comment(at), move |&above| comment(self.next_line(above)))
    }

    pub(super) fn replace(self, range: Range<usize>, new: &str) -> String {
        [&self.0[..range.start], new, &self.0[range.end..]].concat()
    }
}
