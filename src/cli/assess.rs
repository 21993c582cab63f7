//! `azigo assess`.

use std::io::Write;

use anyhow::{Result, ensure};

use crate::{
    common::Voice,
    engine::Rules,
    machine::cores,
    search::{self, Limit, Solver},
};

pub fn run(rules: Rules, out: &mut impl Write) -> Result<()> {
    let (voice, solver, limit) =
        (Voice::english().plain(), Solver::new(64 << 20, cores()), Limit::none());
    let found = search::assess(rules, &solver, &limit);
    let told = voice.assessment(found).join("\n");
    ensure!(found.games > 0, "{told}");
    writeln!(out, "{}% for the first mover\n{told}", found.score)?;
    if found.verdict.is_faulty() {
        let fairer = search::fairer(rules, &solver, &limit);
        writeln!(out, "{}", voice.nearby(rules, fairer))?;
        fairer.map(|(rules, _)| writeln!(out, "Try: {rules}")).transpose()?;
    }
    Ok(())
}
