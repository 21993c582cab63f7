//! A short code for rules. Codes are posted and copied, so nothing here may ever change: a part or
//! a value that the digits lack is written after them, as a setting.

use super::{Parts, Row, Rules, Setting};

pub(super) const CODE: &str = "az-";
/// A code is a multiple of this prime, so one wrong digit or two swapped ones are noticed.
const CHECK: u128 = 251;
/// How many lengths a row may have, and how many counts a bowl.
const LENGTHS: u128 = 20;
const COUNTS: u128 = 13;

type Digits = [(Setting, &'static [&'static str])];

/// From the lowest up. The row comes above them.
pub(super) const DIGITS: &Digits = &[
    (Setting::Capture, &["always", "opposite", "never", "beyond"]),
    (Setting::ExtraTurn, &["off", "on"]),
    (Setting::Relay, &["off", "on", "next"]),
    (Setting::Leftovers, &["owner", "other", "last-four"]),
    (Setting::Tuzdik, &["off", "on"]),
    (Setting::Direction, &["counter-clockwise", "clockwise"]),
    (Setting::StartBowl, &["sown", "skipped", "keeps-one"]),
    (Setting::LargeBowl, &["sown", "skipped"]),
    (Setting::Fours, &["off", "owner", "mover"]),
    (Setting::Count, &["off", "1", "4", "2-or-3", "2-or-4", "2-4-or-6", "even"]),
    (Setting::CountIn, &["theirs", "both"]),
    (Setting::Chain, &["off", "on"]),
    (Setting::EmptyRow, &["ends", "waits", "passes", "fed", "spared"]),
];

impl Rules {
    /// A form of at most 31 characters, which is read wherever rules are.
    pub fn code(self) -> String {
        self.coded(DIGITS)
    }

    fn coded(mut self, digits: &Digits) -> String {
        let Some(Parts { row, .. }) = self.parts().filter(|_| self.preset().is_none()) else {
            return self.to_string();
        };
        let ((bowls, seeds), is_even) = (row.size(), row.is_even());
        let counts = if is_even { &[seeds] } else { row.counts() };
        let mut number =
            counts.iter().rfold(0, |number, &seeds| number * COUNTS + u128::from(seeds));
        number = (number * LENGTHS + u128::from(bowls - 1)) * 2 + u128::from(is_even);
        for &(setting, words) in digits.iter().rev() {
            let own = self.part(setting).map(|part| part.to_string());
            let index = words.iter().position(|&word| Some(word) == own.as_deref());
            number = number * words.len() as u128 + index.unwrap_or(0) as u128;
        }
        let number = format!("{:x}", number * CHECK);
        let rest = self.differences(Rules::from_code(&number, digits).unwrap_or_default());
        let code = format!("{CODE}{number}").to_uppercase();
        rest.fold(code, |code, (setting, value)| format!("{code} {setting}={value}"))
    }

    pub(super) fn from_code(number: &str, digits: &Digits) -> Option<Rules> {
        let mut number =
            u128::from_str_radix(number, 16).ok().filter(|it| it % CHECK == 0)? / CHECK;
        let mut next = |choices: u128| {
            let rest = number / choices;
            (std::mem::replace(&mut number, rest) % choices) as usize
        };
        let mut rules = Rules::default();
        for &(setting, words) in digits {
            rules.set(setting, words[next(words.len() as u128)]).ok()?;
        }
        let (is_even, bowls) = (next(2) == 1, next(LENGTHS) + 1);
        let counts =
            Vec::from_iter((0..if is_even { 1 } else { bowls }).map(|_| next(COUNTS) as u8));
        let row = Row::new(&counts.repeat(bowls / counts.len())).filter(|_| number == 0)?;
        Some(Rules::Parts(Parts { row, ..rules.parts()? }.settled()))
    }
}

#[test]
fn a_part_or_a_value_that_the_digits_lack_follows_them() {
    let earlier: &Digits = &[(Setting::Capture, &["always", "opposite"])];
    let code = |rules: &str| rules.parse::<Rules>().unwrap().coded(earlier);
    let plain = code("mancala seeds=9 capture=always");
    assert_eq!(plain, format!("AZ-{:X}", (((9 * 20 + 5) * 2 + 1) * 2) * 251));
    assert_eq!(
        code("mancala seeds=9 capture=never relay=on"),
        format!("{plain} capture=never relay=on")
    );
}
