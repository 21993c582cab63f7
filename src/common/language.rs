//! The languages that have a file in `locales/`.

use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// Each tag, with its file.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

/// It is stored as its tag.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Language(usize);

/// What a server speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Speech {
    /// By a moderator.
    pub chosen: Option<Language>,
    /// What Discord last said.
    pub heard: Language,
}

impl Language {
    pub fn all() -> impl Iterator<Item = Language> {
        (0..FILES.len()).map(Language)
    }

    /// The file for a locale, or else one for another region of its language.
    pub fn find(locale: &str) -> Option<Language> {
        let locale = locale.trim().replace('_', "-");
        let base = |tag: &str| tag.split('-').next().map(str::to_lowercase);
        let exact = Language::all().find(|it| FILES[it.0].0.eq_ignore_ascii_case(&locale));
        exact.or(Language::all().find(|it| base(FILES[it.0].0) == base(&locale)))
    }

    pub fn file(self) -> &'static str {
        FILES[self.0].1
    }
}

impl Speech {
    pub fn language(self) -> Language {
        self.chosen.unwrap_or(self.heard)
    }
}

impl Default for Language {
    fn default() -> Language {
        Language::find("en").expect("there is an English file")
    }
}

impl From<String> for Language {
    fn from(locale: String) -> Language {
        Language::find(&locale).unwrap_or_default()
    }
}

impl std::str::FromStr for Language {
    type Err = std::convert::Infallible;

    fn from_str(locale: &str) -> Result<Language, Self::Err> {
        Ok(Language::find(locale).unwrap_or_default())
    }
}

impl From<Language> for String {
    fn from(language: Language) -> String {
        language.to_string()
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(FILES[self.0].0)
    }
}

/// Text without its case and accents, and with one kind of dash.
pub fn folded(text: &str) -> String {
    let letters = text.nfkd().flat_map(char::to_lowercase).filter(|&c| !is_combining_mark(c));
    let plain = |c| match c {
        'ı' => 'i',
        '−' | '–' | '—' => '-',
        c => c,
    };
    letters.map(plain).collect()
}
