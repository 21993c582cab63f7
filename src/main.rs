//! The `azigo` command.

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    match azigo::cli::Cli::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("azigo: {error:#}");
            ExitCode::FAILURE
        }
    }
}
