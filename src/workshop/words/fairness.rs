//! Whether a game is fair.

use crate::{
    engine::Rules,
    search::{Assessment, Verdict},
    ui::voice::{Voice, say},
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
        lines
    }

    pub fn nearby(&self, rules: Rules, fairer: Option<(Rules, Assessment)>) -> String {
        let Some((changed, Assessment { score, .. })) = fairer else {
            return self.say("fair-no-nearby");
        };
        say!(self, "fair-nearby", score = score, change = self.meanings(changed.differences(rules)))
    }
}
