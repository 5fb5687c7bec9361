//! A rough tokenizer: enough to tell code from comments, strings and regexes without recursing.
//! boa's lexer cannot do that apart from its parser, which is what needs protecting.

/// The words that something must follow, so that a `/` after one opens a regex.
const KEYWORDS: [&str; 19] = [
    "await",
    "case",
    "class",
    "delete",
    "do",
    "else",
    "extends",
    "for",
    "if",
    "in",
    "instanceof",
    "new",
    "of",
    "return",
    "throw",
    "typeof",
    "void",
    "while",
    "with",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Keyword,
    /// Any other word or number, unless it follows a dot.
    Name,
    /// A property's name, a string, a regex, or a stretch of a template's text.
    Literal,
    /// A bracket, or the `${` in a template.
    Open,
    Close,
    /// The `)` after the head of an `if`, `for`, `while` or `with`.
    CloseHead,
    Operator,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub(super) kind: Kind,
    pub(super) text: &'a str,
    pub(super) line: u32,
    /// The offset just past it.
    pub(super) end: usize,
}

impl Token<'_> {
    pub(super) fn is_open_string(&self) -> bool {
        self.text.starts_with(['"', '\'']) && self.text.ends_with('\n')
    }

    /// Whether an expression could stop here.
    pub(super) fn ends_value(&self) -> bool {
        matches!(self.kind, Kind::Name | Kind::Literal | Kind::Close)
            || matches!(self.text, "++" | "--")
    }
}

#[derive(PartialEq, Eq)]
enum Bracket {
    Plain,
    Head,
    Substitution,
}

pub(super) struct Tokens<'a> {
    source: &'a str,
    offset: usize,
    line: u32,
    previous: Option<Token<'a>>,
    open: Vec<Bracket>,
    in_template_text: bool,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(source: &'a str) -> Self {
        Self {
            source,
            offset: 0,
            line: 1,
            previous: None,
            open: Vec::new(),
            in_template_text: false,
        }
    }

    fn rest(&self) -> &'a str {
        &self.source[self.offset..]
    }

    fn advance(&mut self, length: usize) -> &'a str {
        let text = &self.rest()[..length];
        self.offset += length;
        self.line += text.matches('\n').count() as u32;
        text
    }

    fn skip_blanks_and_comments(&mut self) {
        loop {
            let rest = self.rest();
            let length = if rest.starts_with("//") {
                rest.find(['\n', '\r']).unwrap_or(rest.len())
            } else if let Some(comment) = rest.strip_prefix("/*") {
                comment.find("*/").map_or(rest.len(), |end| end + "/**/".len())
            } else {
                rest.len() - rest.trim_start().len()
            };
            if self.advance(length).is_empty() {
                return;
            }
        }
    }

    /// The kind and length of the next token within a template.
    fn template_text(&mut self) -> (Kind, usize) {
        let rest = self.rest();
        if rest.starts_with("${") {
            self.in_template_text = false;
            self.open.push(Bracket::Substitution);
            return (Kind::Open, 2);
        }
        match unescaped(rest).find(|&(at, c)| c == '`' || rest[at..].starts_with("${")) {
            Some((at, '$')) => (Kind::Literal, at),
            end => {
                self.in_template_text = false;
                (Kind::Literal, end.map_or(rest.len(), |(at, _)| at + 1))
            }
        }
    }

    /// The kind and length of the next token outside a template.
    fn code(&mut self) -> Option<(Kind, usize)> {
        self.skip_blanks_and_comments();
        let rest = self.rest();
        let previous = self.previous;
        Some(match rest.chars().next()? {
            '`' => {
                self.in_template_text = true;
                (Kind::Literal, 1)
            }
            quote @ ('"' | '\'') => (Kind::Literal, quoted_length(rest, |c| c == quote)),
            '/' if !previous.is_some_and(|token| token.ends_value()) => {
                (Kind::Literal, regex_length(rest))
            }
            '(' | '[' | '{' => {
                let is_head = previous.is_some_and(|token| {
                    token.kind == Kind::Keyword
                        && matches!(token.text, "if" | "for" | "while" | "with")
                });
                self.open.push(if is_head { Bracket::Head } else { Bracket::Plain });
                (Kind::Open, 1)
            }
            ')' | ']' | '}' => {
                let bracket = self.open.pop();
                self.in_template_text = bracket == Some(Bracket::Substitution);
                (if bracket == Some(Bracket::Head) { Kind::CloseHead } else { Kind::Close }, 1)
            }
            first if is_word_part(first) => {
                let word = &rest[..rest.find(|c| !is_word_part(c)).unwrap_or(rest.len())];
                let kind = match previous {
                    Some(Token { text: ".", .. }) => Kind::Literal,
                    _ if KEYWORDS.contains(&word) => Kind::Keyword,
                    _ => Kind::Name,
                };
                (kind, word.len())
            }
            first => {
                let long = ["...", "++", "--"].into_iter().find(|long| rest.starts_with(long));
                (Kind::Operator, long.map_or(first.len_utf8(), str::len))
            }
        })
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let (kind, length) =
            if self.in_template_text { self.template_text() } else { self.code()? };
        let line = self.line;
        let text = self.advance(length);
        self.previous = Some(Token { kind, text, line, end: self.offset });
        self.previous
    }
}

fn is_word_part(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '$')
}

/// The characters of `text` that are not part of a backslash escape.
fn unescaped(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut escaping = false;
    text.char_indices().filter(move |&(_, c)| {
        let escaped = escaping;
        escaping = !escaped && c == '\\';
        !escaped && !escaping
    })
}

/// From the opening mark through the closing one, or through the line if it is left open.
fn quoted_length(text: &str, mut closes: impl FnMut(char) -> bool) -> usize {
    unescaped(text)
        .skip(1)
        .find(|&(_, c)| c == '\n' || closes(c))
        .map_or(text.len(), |(at, _)| at + 1)
}

fn regex_length(text: &str) -> usize {
    let mut in_class = false;
    quoted_length(text, |c| {
        in_class = c == '[' || (in_class && c != ']');
        c == '/' && !in_class
    })
}
