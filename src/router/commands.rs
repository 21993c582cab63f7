//! Every slash command, with its screen. The screen's argument gives the options, and `locales/`
//! the descriptions.

use crate::{
    boards::screen::bring,
    challenge,
    common::{Refusal, Result, Voice},
    computer, history,
    leaderboard::screen::{profile, table},
    learn, lobby, moderation,
    pool::screen::searching,
    puzzle::screen::{daily_post, solve},
    settings,
    study::screen::set_up,
    tournament::screen::{notice, own_view},
    ui::{
        context::Context,
        options::{Kind, OptionValues, Options},
        reply::Answer,
    },
    workshop::screen::{builder, rules},
};

pub struct Command {
    pub name: &'static str,
    pub about: String,
    pub audience: OfferedTo,
    pub subcommands: Vec<Subcommand>,
}

#[derive(Clone, Copy)]
pub enum OfferedTo {
    Everyone,
    Moderators,
}

pub struct Subcommand {
    pub name: &'static str,
    pub about: String,
    /// Each option's name, description and kind.
    pub options: Vec<(&'static str, String, Kind)>,
}

macro_rules! commands {
    ($($command:literal for $audience:ident { $($name:literal => $screen:path,)* })*) => {
        pub fn all(voice: &Voice) -> Vec<Command> {
            vec![$(Command {
                name: $command,
                about: voice.say(&format!("command-{}", $command)),
                audience: OfferedTo::$audience,
                subcommands: vec![$(subcommand(voice, $command, $name, $screen)),*],
            }),*]
        }

        pub async fn run(cx: &Context<'_>, path: [&str; 2], values: &OptionValues) -> Result<Answer> {
            match path {
                $($([$command, $name] => $screen(cx, Options::read("", values)?).await,)*)*
                _ => Err(Refusal::Unreadable.into()),
            }
        }
    };
}

commands! {
    "mancala" for Everyone {
        "play" => lobby::screen::open,
        "challenge" => challenge::screen::make,
        "find" => searching::open,
        "computer" => computer::screen::start,
        "board" => bring::find,
        "puzzle" => solve::open,
        "tournament" => own_view::open,
        "leaderboard" => table::open,
        "profile" => profile::open,
        "history" => history::screen::open,
        "study" => set_up::open,
        "rules" => rules::open,
        "learn" => learn::screen::open,
        "house-rules" => builder::open,
        "settings" => settings::screen::own::open,
        "help" => lobby::help::open,
    }
    "mancala-admin" for Moderators {
        "tournament" => notice::make,
        "leaderboard" => table::post_live,
        "puzzle" => daily_post::arrange,
        "abort" => moderation::screen::abort,
        "void" => moderation::screen::void,
        "unrank" => moderation::screen::unrank,
        "season" => moderation::screen::season,
        "rules" => moderation::screen::rules,
        "language" => settings::screen::server::open,
        "erase" => moderation::screen::erase,
    }
}

fn subcommand<O: Options>(
    voice: &Voice,
    command: &str,
    name: &'static str,
    _screen: impl AsyncFn(&Context, O) -> Result<Answer>,
) -> Subcommand {
    let id = format!("command-{command}-{name}");
    let described = |(option, kind)| (option, voice.say(&format!("{id}.{option}")), kind);
    let options = O::kinds("", voice).into_iter().map(described).collect();
    Subcommand { name, about: voice.say(&id), options }
}
