//! The commands as Discord is told of them.

use serenity::all::{
    CommandOptionType as Kind, CreateCommand, CreateCommandOption as Opt, InstallationContext,
    InteractionContext, Permissions,
};
use strum::VariantArray;

use crate::{
    model::{First, Level, Pace},
    words,
};

pub fn definitions() -> Vec<CreateCommand> {
    let pace = || {
        let choice = |option: Opt, pace: &Pace| {
            option.add_string_choice(
                format!("{pace}: {}", words::say!(words::Voice::english(), "pace", pace = *pace)),
                pace.to_string(),
            )
        };
        Pace::VARIANTS
            .iter()
            .fold(Opt::new(Kind::String, "pace", "Time for each move; a week if left out"), choice)
    };
    let first = |about| choices::<First>("first", about);

    let rules = || {
        Opt::new(
            Kind::String,
            "rules",
            "A game, a name saved here, or rules such as: kalah seeds=6",
        )
        .set_autocomplete(true)
    };
    let number = |name, about, most| {
        Opt::new(Kind::Integer, name, about).min_int_value(1).max_int_value(most)
    };
    let (bowls, seeds) = (
        || number("bowls", "Bowls in each row", 20),
        || number("seeds", "Seeds in each bowl at the start", 12),
    );

    let challenge = [
        Opt::new(Kind::User, "opponent", "Whom to play; anyone may accept if left out"),
        rules(),
        bowls(),
        seeds(),
        pace(),
        Opt::new(Kind::Boolean, "rated", "Whether it counts for the leaderboard; yes if left out"),
        first("Who moves first; naming someone makes the game unrated"),
    ];
    let level = choices::<Level>("level", "How well it plays; easy if left out");
    let computer =
        [level, rules(), bowls(), seeds(), pace(), first("Who moves first; you if left out")];
    let player = |about| Opt::new(Kind::User, "player", about);
    let mancala = CreateCommand::new("mancala")
        .description("Play mancala")
        .integration_types(vec![InstallationContext::Guild, InstallationContext::User])
        .contexts(vec![
            InteractionContext::Guild,
            InteractionContext::BotDm,
            InteractionContext::PrivateChannel,
        ])
        .set_options(vec![
            subcommand("challenge", "Challenge a friend, or anyone", challenge),
            subcommand("computer", "Play the computer, from beginner to perfect", computer),
            subcommand("board", "Bring your game to the bottom of this channel", []),
            subcommand("leaderboard", "Show this server's ratings", []),
            subcommand(
                "profile",
                "Show a rating, its graph, and a record",
                [player("Whose; yours if left out")],
            ),
            subcommand(
                "history",
                "Open finished games, to replay and review them",
                [player("Whose; yours if left out")],
            ),
            subcommand("rules", "Read the rules of any game", [rules(), bowls(), seeds()]),
            subcommand("learn", "Learn to play in two minutes", [rules()]),
            subcommand("house-rules", "Invent rules, and save them for this server", [rules()]),
            subcommand("settings", "Reminders, the text board, and your data", []),
            subcommand("help", "See what the bot can do", []),
        ]);
    let admin = CreateCommand::new("mancala-admin")
        .description("Moderate mancala in this server")
        .default_member_permissions(Permissions::MANAGE_GUILD)
        .integration_types(vec![InstallationContext::Guild])
        .contexts(vec![InteractionContext::Guild])
        .set_options(vec![
            subcommand(
                "abort",
                "Stop a game, with no result",
                [player("List only this player's games")],
            ),
            subcommand(
                "void",
                "Void a result, or all of a player's, and correct the ratings",
                [player("List only this player's results")],
            ),
            subcommand("season", "Start a new season", []),
            subcommand(
                "rules",
                "See or set the rules that a challenge offers by default",
                [rules(), bowls(), seeds()],
            ),
            subcommand("erase", "Erase everything stored for this server", []),
        ]);
    vec![mancala, admin]
}

fn subcommand(name: &str, about: &str, options: impl IntoIterator<Item = Opt>) -> Opt {
    Opt::new(Kind::SubCommand, name, about).set_sub_options(options)
}

fn choices<T: VariantArray + ToString>(name: &str, about: &str) -> Opt {
    let choice =
        |option: Opt, value: &T| option.add_string_choice(value.to_string(), value.to_string());
    T::VARIANTS.iter().fold(Opt::new(Kind::String, name, about), choice)
}
