//! `azigo --help`, with its commands under headings. By itself clap makes one list of them.

use clap::Command;

/// The command that each section starts with, and its heading.
const SECTIONS: [(&str, &str); 3] =
    [("setup", "Running the bot"), ("play", "Playing"), ("solve", "Engine tools")];

pub fn in_sections(cli: Command) -> Command {
    let (header, literal) = (cli.get_styles().get_header(), cli.get_styles().get_literal());
    let heading = |words| format!("\n{header}{words}:{header:#}\n");
    let mut template = String::from("{about-with-newline}\n{usage-heading} {usage}\n");
    for command in cli.get_subcommands() {
        let (name, about) = (command.get_name(), command.get_about().cloned().unwrap_or_default());
        template.extend(SECTIONS.iter().filter(|it| it.0 == name).map(|it| heading(it.1)));
        template += &format!("  {literal}{name:7}{literal:#}  {about}\n");
    }
    template += &heading("Options");
    cli.help_template(template + "{options}\n\n`azigo help COMMAND` describes one command.\n")
}
