//! The rule sets that have names.

use strum::VariantArray;
use unicode_normalization::UnicodeNormalization;

use super::{
    Ayoayo, Azigo, Capture, Congkak, Mancala, Mangala, Oware, Rules, Togyzkumalak, setting::Toggle,
};

/// A named rule set.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString, VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Preset {
    /// The default: Kalah with the empty capture.
    Mancala,
    /// The Igbo game on twenty bowls.
    Azigo,
    /// Standard Kalah.
    Kalah,
    /// The Akan game.
    Oware,
    /// Relay sowing, without captures.
    Avalanche,
    /// The default game on twenty bowls.
    Long,
    /// The Turkish tournament game.
    Mangala,
    /// The relay game of island South-East Asia.
    Congkak,
    /// The Yoruba relay game.
    Ayoayo,
    /// The Kazakh and Kyrgyz game on nine bowls.
    Togyzkumalak,
    /// Its small relative, without a tuzdik.
    Bestemshe,
}

impl Preset {
    /// Every preset, the default first.
    pub const ALL: &[Preset] = Preset::VARIANTS;

    /// The rules it names.
    pub fn rules(self) -> Rules {
        let default = Mancala::DEFAULT;
        match self {
            Preset::Mancala => Rules::Mancala(default),
            Preset::Azigo => Rules::Azigo(Azigo::DEFAULT),
            Preset::Kalah => Rules::Mancala(Mancala { capture: Capture::Opposite, ..default }),
            Preset::Oware => Rules::Oware(Oware::DEFAULT),
            Preset::Avalanche => {
                Rules::Mancala(Mancala { capture: Capture::Never, relay: Toggle::On, ..default })
            }
            Preset::Long => Rules::Mancala(Mancala { bowls: 20, ..default }),
            Preset::Mangala => Rules::Mangala(Mangala::DEFAULT),
            Preset::Congkak => Rules::Congkak(Congkak::DEFAULT),
            Preset::Ayoayo => Rules::Ayoayo(Ayoayo::DEFAULT),
            Preset::Togyzkumalak => Rules::Togyzkumalak(Togyzkumalak::DEFAULT),
            Preset::Bestemshe => Rules::Togyzkumalak(Togyzkumalak::BESTEMSHE),
        }
    }

    /// The preset that goes by a name, in any case, with or without accents and spaces.
    ///
    /// ```
    /// use azigo_core::engine::Preset;
    ///
    /// assert_eq!(Preset::named("Ayò Ọlọ́pọ́n"), Some(Preset::Oware));
    /// ```
    pub fn named(name: &str) -> Option<Preset> {
        let name = bare(name);
        Preset::ALL.iter().copied().find(|preset| preset.names().any(|known| bare(&known) == name))
    }

    /// The first of its names that begins with what has been typed.
    pub fn name_like(self, typed: &str) -> Option<String> {
        let typed = bare(typed);
        self.names().find(|name| !typed.is_empty() && bare(name).starts_with(&typed))
    }

    /// Its own name, and then the others that its players use.
    fn names(self) -> impl Iterator<Item = String> {
        let others: &[&str] = match self {
            Preset::Oware => &[
                "awalé",
                "awele",
                "abapa",
                "wari",
                "warri",
                "ouril",
                "ayo",
                "ayo olopon",
                "oware abapa",
            ],
            Preset::Togyzkumalak => &[
                "toguz korgool",
                "toguz kumalak",
                "togyzqumalaq",
                "togyz",
                "тоғызқұмалақ",
                "тогызкумалак",
                "тогуз коргоол",
            ],
            Preset::Congkak => &["congklak", "dakon", "sungka"],
            Preset::Kalah => &["capture", "kalaha"],
            _ => &[],
        };
        [self.to_string()].into_iter().chain(others.iter().map(|&name| name.into()))
    }

    /// Whether the first mover can win before the second has moved.
    pub fn is_lopsided(self) -> bool {
        matches!(self, Preset::Avalanche | Preset::Congkak)
    }

    /// The preset whose name is most like `word`, unless none is like it at all.
    pub(super) fn spelt_like(word: &str) -> Option<Preset> {
        let word: String = bare(word).chars().take(40).collect();
        let likeness = |name: String| strsim::normalized_damerau_levenshtein(&word, &bare(&name));
        let all =
            Preset::ALL.iter().flat_map(|&preset| preset.names().map(move |name| (preset, name)));
        let best =
            all.map(|(preset, name)| (preset, likeness(name))).max_by(|a, b| a.1.total_cmp(&b.1));
        best.filter(|best| best.1 >= 0.4).map(|best| best.0)
    }
}

/// A name's letters alone. Accents come apart from them, and are not letters.
fn bare(name: &str) -> String {
    name.nfkd().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
