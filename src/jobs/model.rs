//! Long work on one server's records. It is stored, so a released variant keeps its form.

use serde::{Deserialize, Serialize};

use crate::{
    buttons::Voiding,
    common::{SeasonNumber, Time},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Job {
    /// Void results from up to a time, and recount the seasons that have them.
    Void {
        voiding: Voiding,
        until: Time,
        seasons: Vec<SeasonNumber>,
    },
    Erase,
    /// Fold every season's results into each game's own standings, after doing this.
    RateGames(Option<Box<Job>>),
    InTurn(Vec<Job>),
}

impl Job {
    /// What it has to do, in order, with nothing nested.
    pub fn steps(self) -> Vec<Job> {
        match self {
            Job::RateGames(Some(first)) => [first.steps(), vec![Job::RateGames(None)]].concat(),
            Job::InTurn(all) => all.into_iter().flat_map(Job::steps).collect(),
            one => vec![one],
        }
    }
}
