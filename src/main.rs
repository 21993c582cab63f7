//! The `azigo` command.

use std::process::ExitCode;

/// It is read here, so that a new commit does not build the library again.
const VERSION: &str = git_version::git_version!(
    args = ["--always", "--dirty", "--exclude=*"],
    prefix = concat!(env!("CARGO_PKG_VERSION"), " ("),
    suffix = ")",
    fallback = env!("CARGO_PKG_VERSION"),
);

fn main() -> ExitCode {
    match azigo::cli::run(VERSION) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("azigo: {error:#}");
            ExitCode::FAILURE
        }
    }
}
