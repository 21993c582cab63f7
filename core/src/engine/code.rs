//! A short code for rules. Codes are posted and copied, so nothing here may ever change: a part or
//! a value that the digits lack is written after them, as a setting.

use super::{Parts, Preset, Row, Rules, Setting};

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

/// Azigo's codes go on with a letter that is no digit.
const AZIGO: char = 'r';
/// Azigo's digits, from the lowest up. Its numbers come above them, a byte each.
const AZIGO_DIGITS: &Digits = &[
    (Setting::Takes, &["1-3-or-5", "1-or-3", "3-or-5", "1", "2-4-or-6", "2-or-4", "2"]),
    (Setting::Chain, &["off", "on"]),
];
const AZIGO_NUMBERS: [Setting; 4] =
    [Setting::Moves, Setting::Reserve, Setting::Heap, Setting::Bowls];
const LONGEST: usize = 31;

impl Rules {
    /// A form of at most 31 characters, which is read wherever rules are.
    pub fn code(self) -> String {
        if !self.has_reserve() || self.to_string().len() <= LONGEST {
            return self.coded(DIGITS);
        }
        let byte = |setting| self.get(setting).and_then(|it| it.parse().ok()).unwrap_or(0_u128);
        let number = AZIGO_NUMBERS.into_iter().rfold(0, |number, it| number << 8 | byte(it));
        self.spelt(format!("{AZIGO}{:x}", self.below(number, AZIGO_DIGITS) * CHECK), DIGITS)
    }

    fn coded(self, digits: &Digits) -> String {
        let Some(Parts { row, .. }) = self.parts().filter(|_| self.preset().is_none()) else {
            return self.to_string();
        };
        let ((bowls, seeds), is_even) = (row.size(), row.is_even());
        let counts = if is_even { &[seeds] } else { row.counts() };
        let mut number =
            counts.iter().rfold(0, |number, &seeds| number * COUNTS + u128::from(seeds));
        number = (number * LENGTHS + u128::from(bowls - 1)) * 2 + u128::from(is_even);
        self.spelt(format!("{:x}", self.below(number, digits) * CHECK), digits)
    }

    /// A number with these rules' digits put below it.
    fn below(mut self, number: u128, digits: &Digits) -> u128 {
        digits.iter().rfold(number, |number, &(setting, words)| {
            let own = self.part(setting).map(|part| part.to_string());
            let index = words.iter().position(|&word| Some(word) == own.as_deref());
            number * words.len() as u128 + index.unwrap_or(0) as u128
        })
    }

    /// The whole code: a number, and then whatever that leaves out.
    fn spelt(self, number: String, digits: &Digits) -> String {
        let rest = self.differences(Rules::from_code(&number, digits).unwrap_or_default());
        let code = format!("{CODE}{number}").to_uppercase();
        rest.fold(code, |code, (setting, value)| format!("{code} {setting}={value}"))
    }

    pub(super) fn from_code(number: &str, digits: &Digits) -> Option<Rules> {
        let (number, mut rules, digits) = match number.strip_prefix(AZIGO) {
            Some(number) => (number, Preset::Azigo.rules(), AZIGO_DIGITS),
            None => (number, Rules::default(), digits),
        };
        let mut number =
            u128::from_str_radix(number, 16).ok().filter(|it| it % CHECK == 0)? / CHECK;
        let mut next = |choices: u128| {
            let rest = number / choices;
            (std::mem::replace(&mut number, rest) % choices) as usize
        };
        for &(setting, words) in digits {
            rules.set(setting, words[next(words.len() as u128)]).ok()?;
        }
        if rules.has_reserve() {
            for setting in AZIGO_NUMBERS {
                rules.set(setting, &next(1 << 8).to_string()).ok()?;
            }
            return (number == 0).then_some(rules);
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
