//! The pieces of a record's text. Comments, variations and annotations are passed over.

use super::{Fault, MOST_NESTING};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    Tag(String, String),
    /// `12.`, or `12...` where a numbered pair goes on.
    Number {
        number: usize,
        goes_on: bool,
    },
    Letter(char),
    /// The bowl played, and perhaps the one where the last seed fell.
    Digits(usize, Option<usize>),
    /// `X`, in either alphabet and case.
    Tuzdik,
    /// `+3`: a capture, or seeds from a reserve.
    Plus(u16),
    /// `(10)`.
    Store(u16),
    /// `1-0`, `½-½` or `*`.
    Outcome,
    /// `25-23`.
    Count,
    BlankLine,
    Stray,
}

/// Each token with its text. A fault leaves nothing more to read.
pub struct Tokens<'a>(pub &'a str);

impl<'a> Iterator for Tokens<'a> {
    type Item = Result<(Token, &'a str), Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.0.is_empty() {
            let text = std::mem::take(&mut self.0);
            match first(text) {
                Err(fault) => return Some(Err(fault)),
                Ok((None, rest)) => self.0 = rest,
                Ok((Some(token), rest)) => {
                    self.0 = rest;
                    return Some(Ok((token, &text[..text.len() - rest.len()])));
                }
            }
        }
        None
    }
}

/// What a text begins with, and the rest of it.
fn first(text: &str) -> Result<(Option<Token>, &str), Fault> {
    let outcomes =
        ["*", "1/2-1/2", "½-½", "½–½", "0.5-0.5", "1-0", "0-1", "1–0", "0–1", "1:0", "0:1"];
    let mut ends = outcomes.iter().filter_map(|outcome| text.strip_prefix(outcome));
    if let Some(rest) = ends.find(|rest| digits(rest).is_none()) {
        return Ok((Some(Token::Outcome), rest));
    }
    let mut chars = text.chars();
    let (head, rest) = (chars.next().unwrap_or_default(), chars.as_str());
    let seeds = |count: usize| count.try_into().unwrap_or(u16::MAX);
    Ok(match head {
        _ if head.is_whitespace() => {
            let gap = &text[..text.len() - text.trim_start().len()];
            (gap.matches('\n').nth(1).map(|_| Token::BlankLine), text.trim_start())
        }
        // Files that were joined keep their byte-order marks.
        ',' | '.' | '…' | '!' | '?' | '\u{feff}' => (None, rest),
        '$' => (None, digits(rest).map_or(rest, |(_, rest)| rest)),
        ';' => (None, rest.trim_start_matches(|c| c != '\n')),
        '{' => (None, comment(rest)?),
        '[' => tag(rest).map(|(tag, rest)| (Some(tag), rest))?,
        '(' => {
            match digits(rest).and_then(|(count, rest)| Some((count, rest.strip_prefix(')')?))) {
                Some((count, rest)) => (Some(Token::Store(seeds(count))), rest),
                None => (None, variation(rest)?),
            }
        }
        '+' => digits(rest.trim_start())
            .map_or(stray(text), |(count, rest)| (Some(Token::Plus(seeds(count))), rest)),
        'X' | 'x' | 'Х' | 'х' | '×' => (Some(Token::Tuzdik), rest),
        'A'..='T' | 'a'..='t' => (Some(Token::Letter(head)), rest),
        _ => numeral(text).map_or(stray(text), |(token, rest)| (Some(token), rest)),
    })
}

fn stray(text: &str) -> (Option<Token>, &str) {
    (Some(Token::Stray), text.trim_start_matches(|c: char| !c.is_whitespace()))
}

fn digits(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

fn numeral(text: &str) -> Option<(Token, &str)> {
    let (number, rest) = digits(text)?;
    if let Some((_, rest)) = rest.strip_prefix(['-', '–', ':']).and_then(digits) {
        return Some((Token::Count, rest));
    }
    let token = match text.len() - rest.len() {
        _ if rest.starts_with(['.', '…']) => {
            Token::Number { number, goes_on: rest.starts_with("..") || rest.starts_with('…') }
        }
        1 => Token::Digits(number, None),
        2 => Token::Digits(number / 10, Some(number % 10)),
        _ => return None,
    };
    Some((token, rest))
}

fn comment(inside: &str) -> Result<&str, Fault> {
    Ok(inside.split_once('}').ok_or(Fault::Unclosed('{'))?.1)
}

fn variation(mut inside: &str) -> Result<&str, Fault> {
    let mut depth = 1;
    while depth > 0 {
        let at = inside.find(['(', ')', '{']).ok_or(Fault::Unclosed('('))?;
        let (mark, rest) = inside[at..].split_at(1);
        (depth, inside) = match mark {
            "(" if depth == MOST_NESTING => return Err(Fault::TooDeep),
            "(" => (depth + 1, rest),
            ")" => (depth - 1, rest),
            _ => (depth, comment(rest)?),
        };
    }
    Ok(inside)
}

/// `Name "value"]`. A quote that is not escaped is part of the value, unless `]` follows.
fn tag(inside: &str) -> Result<(Token, &str), Fault> {
    let unclosed = || Fault::Unclosed('[');
    let (name, mut rest) = inside.split_once(['"', '“', '\n']).ok_or_else(unclosed)?;
    let mut value = String::new();
    while !name.contains(']') {
        let mut chars = rest.chars();
        match chars.next().filter(|&c| c != '\n').ok_or_else(unclosed)? {
            '\\' => value.extend(chars.next()),
            c => {
                match matches!(c, '"' | '”').then(|| chars.as_str().trim_start().strip_prefix(']'))
                {
                    Some(Some(rest)) => return Ok((Token::Tag(name.trim().into(), value), rest)),
                    _ => value.push(c),
                }
            }
        }
        rest = chars.as_str();
    }
    Err(unclosed())
}
