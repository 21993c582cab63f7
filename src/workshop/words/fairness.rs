//! Whether a game is fair.

use crate::{
    common::{Voice, say},
    engine::Rules,
    search::{Assessment, Verdict},
};

impl Voice {
    pub fn assessment(
        &self,
        Assessment { games, score, draws, moves, proven, verdict, .. }: Assessment,
    ) -> Vec<String> {
        let mut lines = vec![say!(self, "fair-verdict", verdict = verdict)];
        if verdict != Verdict::Endless {
            lines.push(say!(
                self,
                "fair-played",
                games = games,
                score = score,
                moves = moves,
                draws = draws
            ));
        }
        lines.extend(proven.map(|margin| {
            let winner = match margin {
                0 => "nobody",
                1.. => "first",
                _ => "second",
            };
            say!(self, "fair-proven", winner = winner, seeds = margin.abs())
        }));
        let favoured = match verdict {
            Verdict::First => Some(1),
            Verdict::Second => Some(-1),
            Verdict::Fair => Some(0),
            _ => None,
        };
        let differs = proven.zip(favoured).is_some_and(|(margin, side)| margin.signum() != side);
        lines.extend(differs.then(|| self.say("fair-differs")));
        lines
    }

    pub fn nearby(&self, rules: Rules, fairer: Option<(Rules, Assessment)>) -> String {
        let Some((changed, Assessment { score, .. })) = fairer else {
            return self.say("fair-no-nearby");
        };
        say!(self, "fair-nearby", score = score, change = self.meanings(changed.differences(rules)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_proof_that_disagrees_with_the_verdict_is_explained() {
        for (verdict, margin, is_explained) in [
            (Verdict::Second, 2, true),
            (Verdict::Fair, 10, true),
            (Verdict::First, 2, false),
            (Verdict::Fair, 0, false),
        ] {
            let mut found = Assessment::default();
            (found.verdict, found.proven) = (verdict, Some(margin));
            let told = Voice::english().assessment(found).join(" ");
            assert_eq!(told.contains("People make mistakes"), is_explained, "{told}");
        }
    }
}
