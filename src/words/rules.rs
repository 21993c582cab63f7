//! Rules in words. Every text is put together from the settings in force.

use super::{capitalised, count, list};
use crate::engine::{Azigo, Capture, Leftovers, Mancala, Preset, Rules, Setting};

/// "Kalah", or "Kalah (seeds=6)".
pub fn name(rules: Rules) -> String {
    let text = capitalised(&rules.to_string());
    text.split_once(' ').map_or(text.clone(), |(preset, settings)| format!("{preset} ({settings})"))
}

/// A few words on a preset.
pub fn blurb(preset: Preset) -> &'static str {
    match preset {
        Preset::Mancala => "the default: six bowls, extra turns and captures",
        Preset::Azigo => "the Igbo game on twenty bowls, with a reserve",
        Preset::Kalah => "\"capture\" in phone games: needs seeds opposite",
        Preset::Oware => "the Akan game: capture twos and threes",
        Preset::Avalanche => "keep sowing until a seed lands alone (unrated)",
        Preset::Long => "the default game on twenty bowls",
    }
}

/// How the rules differ from the default, for a challenge.
pub fn in_brief(rules: Rules) -> String {
    let changes = |base| {
        list(
            &rules
                .differences(base)
                .map(|(setting, value)| meaning(setting, &value))
                .collect::<Vec<_>>(),
        )
    };
    let game = match rules {
        _ if rules == Rules::default() => {
            return "The default rules: six bowls of four seeds, extra turns and captures.".into();
        }
        Rules::Mancala(_) => return format!("Unlike the default: {}.", changes(Rules::default())),
        Rules::Azigo(_) => {
            "Unlike the default, you sow only round your own row, may sow from a reserve, and capture ones, threes and fives opposite"
        }
        Rules::Oware(_) => {
            "Unlike the default, you sow past the large bowls, get no extra turns, and capture twos and threes in the other row"
        }
    };
    let board: Vec<_> = rules
        .settings()
        .iter()
        .filter_map(|&(setting, _)| Some(meaning(setting, &rules.get(setting)?)))
        .collect();
    format!("{game}. {}.", list(&board))
}

/// What a setting is about.
pub fn setting(setting: Setting) -> &'static str {
    match setting {
        Setting::Bowls => "Bowls in a row",
        Setting::Seeds => "Seeds in each bowl",
        Setting::Capture => "Captures",
        Setting::ExtraTurn => "Extra turns",
        Setting::Relay => "Relay sowing",
        Setting::Leftovers => "Leftover seeds",
        Setting::Moves => "Move limit",
    }
}

/// What one value of a setting means.
pub fn meaning(setting: Setting, value: &str) -> String {
    let number = value.parse().unwrap_or(0);
    match (setting, value) {
        (Setting::Bowls, _) => format!("{} a side", count(number, "bowl")),
        (Setting::Seeds, _) => format!("{} in each bowl", count(number, "seed")),
        (Setting::Moves, _) => format!("{} each", count(number, "move")),
        (Setting::Capture, "always") => "a capture needs nothing opposite".into(),
        (Setting::Capture, "opposite") => "a capture needs seeds in the bowl opposite".into(),
        (Setting::Capture, _) => "no captures".into(),
        (Setting::ExtraTurn, "on") => "ending in your large bowl earns another move".into(),
        (Setting::ExtraTurn, _) => "no extra turns".into(),
        (Setting::Relay, "on") => "a last seed that joins others lifts them and sows on".into(),
        (Setting::Relay, _) => "a move stops at its last seed".into(),
        (Setting::Leftovers, "owner") => "leftover seeds go to their row's owner".into(),
        (Setting::Leftovers, _) => "leftover seeds go to the player who ran out".into(),
    }
}

/// The whole rules.
pub fn in_full(rules: Rules) -> String {
    let opening = rules.opening();
    let even_start = || {
        let (bowls, seeds) = (
            count(opening.bowls(), "bowl"),
            count(opening.row(crate::engine::Seat::South)[0], "seed"),
        );
        format!(
            "Each player has a row of {bowls}, with {seeds} to a bowl, and an empty large bowl at the end of it."
        )
    };
    let (start, steps, origin) = match rules {
        Rules::Mancala(mancala) => (even_start(), mancala_steps(mancala), ""),
        Rules::Oware(_) => (even_start(), oware_steps(), OWARE_ORIGIN),
        Rules::Azigo(azigo) => {
            let (bowls, full) = (opening.bowls(), count(azigo.full_bowls(), "bowl"));
            let start = format!(
                "Each player has a row of {bowls} bowls, which starts with {full} of five seeds and then a single seed. Each large bowl is a **reserve** of ten."
            );
            (start, azigo_steps(azigo), AZIGO_ORIGIN)
        }
    };
    let steps: String =
        (1..).zip(steps).map(|(number, step)| format!("\n{number}. {step}")).collect();
    format!(
        "### {}\n{start} The bottom row moves first and sows rightwards; the top row sows leftwards.{steps}{origin}",
        name(rules)
    )
}

const OWARE_ORIGIN: &str =
    "\n-# Oware comes from the Akan people of Ghana. This is its abapa form.";
const AZIGO_ORIGIN: &str = "\n-# Azigo is an Igbo game from Nigeria. These rules were recorded at Aro Chuku; other towns have others. \
    We depart from tradition twice: there is a move limit, and the reserves are shown instead of hidden.";

fn mancala_steps(rules: Mancala) -> Vec<String> {
    let mut steps = vec![
        "**Sow.** Lift all the seeds from one of your bowls and drop one in each bowl that follows, your own large bowl included and your opponent's skipped.",
    ];
    steps.extend(rules.relay().then_some("**Relay.** If the last seed falls in a small bowl that already held seeds, in either row, lift them all and sow on."));
    steps.extend(
        rules.extra_turn().then_some("**Go again** if the last seed falls in your large bowl."),
    );
    steps.push(match rules.capture() {
        Capture::Always => "**Capture.** If the last seed falls in an empty bowl of your row, it goes to your large bowl with all the seeds opposite, even if there are none.",
        Capture::Opposite => "**Capture.** If the last seed falls in an empty bowl of your row and there are seeds opposite, it goes to your large bowl with them. If there are none, it stays.",
        Capture::Never => "There are **no captures**.",
    });
    steps.push(match rules.leftovers() {
        Leftovers::Owner => "**Finish.** When either row is empty, the other player sweeps their own row into their large bowl. Then the fuller one wins.",
        Leftovers::Other => "**Finish.** When either row is empty, the player who ran out sweeps the other row into their large bowl. Then the fuller one wins.",
    });
    steps.into_iter().map(String::from).collect()
}

fn azigo_steps(rules: Azigo) -> Vec<String> {
    vec![
        "**Sow** only in your own row, one seed to a bowl, going round from its last bowl to its first. Of several seeds, one stays behind; a single seed moves on one bowl.".into(),
        "Or sow from your **reserve**: any number of its seeds, starting in your row's first bowl.".into(),
        "**Capture.** If the bowl opposite your last seed holds one, three or five, they go to your reserve. So do those of the bowl before it, back along the way you sow and round the end, until one holds another number.".into(),
        "If you have no seed in row or reserve on your turn, you have lost.".into(),
        format!("**Finish.** After {} each, whoever has more seeds in row and reserve wins.", count(rules.moves(), "move")),
    ]
}

fn oware_steps() -> Vec<String> {
    [
        "**Sow.** Lift all the seeds from one of your bowls and drop one in each bowl that follows, in both rows, never in a large bowl. A full lap skips the bowl it came from.",
        "**Capture.** If the last seed makes two or three in your opponent's row, take them, and likewise each bowl sown just before it there, until one holds another number.",
        "A move that would capture all of your opponent's seeds captures nothing.",
        "**Feed.** If your opponent's row is empty, your move must reach it.",
        "**Finish** when a large bowl holds over half of the seeds, the mover cannot move, or a position repeats. Each player sweeps their own row, and the fuller large bowl wins.",
    ]
    .map(String::from)
    .into()
}
