//! A table in words: for the text above its board, and for the description of its picture.

use super::Names;
use crate::{
    buttons::Proposal,
    common::{Deal, Voice, clip, facts, say},
    engine::{BySeat, Game, Naming, Seat},
    game::{First, News, Origin, Progress, Reason, Table, Unrated},
};

facts!(Deal, First, Proposal, Reason, Unrated: word => word.to_string());

impl Voice {
    /// The lines above a board.
    pub fn table(&self, table: &Table, bottom: Seat) -> String {
        let names = self.names(table);
        let shown = BySeat::from_fn(|seat| self.text(&names[seat].0));
        let [south, north] = Seat::BOTH.map(|seat| table.game.score(seat));
        let heading = BySeat::from_fn(|seat| match self.is_readers_alias(table, seat) {
            true => say!(self, "pool-you", name = names[seat]),
            false => format!("**{}**", shown[seat]),
        });
        let mut lines =
            vec![format!("🟡 {} {south} – {north} {} 🔵", heading.south, heading.north)];
        lines
            .extend(self.since_the_vote(table, &names).or_else(|| self.own_capture(table, &names)));
        lines.extend(self.last_turn_at(table, &names));
        lines.extend(table.offers.news.map(|news| self.news(table, news, &names)));
        lines.extend(
            table.newly_out_of_reach().map(|seat| say!(self, "out-of-reach", name = names[seat])),
        );
        lines.extend(self.state(table, &names, bottom));
        lines.extend(self.open_vote(table));
        let picks_teams = table.voting().and(table.mover()).is_some() && table.computer().is_none();
        lines.extend(
            (picks_teams && table.game.moves().len() < 2).then(|| self.say("vote-picks-team")),
        );
        lines.extend(table.awaited().map(|seat| say!(self, "attend", name = names[seat])));
        lines.extend(table.origin.is_late().then(|| self.say("arena-late")));
        lines.extend(self.series(table, &names));
        lines.extend(clocks(table, &shown));
        lines.extend(self.ratings(table, &shown));
        lines.join("\n")
    }

    /// The description of a table's picture: enough to play the whole game by.
    pub fn describe_table(&self, table: &Table, bottom: Seat) -> String {
        let (names, plain) = (self.names(table), self.plain());
        let mut description = vec![self.describe(&table.game, &names, bottom)];
        description.extend(plain.last_turn_at(table, &names).map(|turn| clip(&turn, 330)));
        description.extend(plain.state(table, &names, bottom));
        description.join(" ")
    }

    /// The computer replies within seconds, so a person's capture is still told beside its turn.
    fn own_capture(&self, table: &Table, names: &Names) -> Option<String> {
        let moves = table.last_move_by(table.lone_seat()?)? + 1;
        let then = (moves < table.game.moves().len()).then(|| table.game.rewound(moves))?;
        let has_captured = then.latest_turn().iter().any(|played| played.captured() > 0);
        self.latest_turn(&then, names).filter(|_| has_captured)
    }

    fn last_turn_at(&self, table: &Table, names: &Names) -> Option<String> {
        match table.ending {
            Some(_) => self.final_turn(&table.game, names),
            None => self.latest_turn(&table.game, names),
        }
    }

    /// Whose turn it is, with their row and direction until they have moved.
    pub fn turn(&self, game: &Game, names: &Names, bottom: Seat) -> Option<String> {
        let mover = game.mover()?;
        let has_moved = game.history().iter().any(|before| before.mover() == Some(mover));
        let row = if has_moved || game.rules().has_ways() {
            "known".into()
        } else {
            way_of(game, mover == bottom)
        };
        let mut sentences = vec![say!(self, "to-move", name = names[mover], row = row)];
        sentences.extend(game.moves_left().map(|moves| say!(self, "moves-left", moves = moves)));
        sentences.extend(self.constraint(game, names));
        Some(sentences.join(" "))
    }

    /// How a game ended.
    pub fn result(&self, table: &Table<impl Progress>, names: &Names) -> String {
        let won = |id, winner: Seat| {
            say!(self, id, winner = names[winner], loser = names[winner.other()])
        };
        match table.ending.map(|ending| (ending.reason, ending.winner)) {
            _ if table.is_void() => self.say("result-voided"),
            Some((Reason::NoShow, _)) if table.voting().is_some() => self.say("result-no-votes"),
            Some((Reason::Aborted, _)) if table.voting().is_some() => self.say("result-stopped"),
            Some((Reason::Resigned, Some(winner))) => won("result-resigned", winner),
            Some((Reason::TimedOut, Some(winner))) => won("result-timed-out", winner),
            Some((Reason::NoShow, Some(winner))) => {
                say!(self, "result-forfeit", name = names[winner.other()])
            }
            Some((Reason::NoShow, None)) if table.origin.takes_attendance() => {
                self.say("result-both-forfeit")
            }
            Some((Reason::NoShow, None)) => {
                say!(
                    self,
                    "result-no-show",
                    name = names[table.game.mover().unwrap_or(Seat::South)]
                )
            }
            Some((Reason::Left, _)) => match table.left_by {
                Some(seat) => say!(self, "result-left-by", name = names[seat]),
                None => self.say("result-left"),
            },
            Some((Reason::Unshown, _)) => self.say("result-unshown"),
            Some((Reason::Agreed, _)) => self.say("result-agreed"),
            Some((Reason::Aborted, _)) => self.say("result-aborted"),
            _ => self.count(&table.game, names),
        }
    }

    /// Every count on a board, as plain text: in the picture's order, and by the buttons' names.
    pub fn describe(&self, game: &Game, names: &Names, bottom: Seat) -> String {
        let (position, naming, top) = (game.position(), game.rules().naming(), bottom.other());
        let mark = if naming == Naming::Numbers { "#" } else { "" };
        let row = |seat| {
            let bowl = |place| {
                let name = format!("{mark}{}", naming.place(position, place));
                match position.tuzdik_owner(place) {
                    Some(_) => say!(self, "description-tuzdik", bowl = name),
                    None => format!("{name} {}", position[place]),
                }
            };
            let row = Vec::from_iter(position.bowls_of(seat, bottom).into_iter().map(bowl));
            let (row, seeds) = (row.join(", "), position.balance(seat));
            match game.rules().has_stores() {
                true => say!(self.plain(), "description-with-store", row = row, seeds = seeds),
                false => row,
            }
        };
        let counts = say!(
            self.plain(),
            "description",
            top_name = names[top],
            top = row(top),
            bottom_name = names[bottom],
            bottom = row(bottom)
        );
        [vec![counts], self.beside_the_rows(game, bottom)].concat().join(" ")
    }

    /// An open game in a menu, from one seat: a line, and a second with more.
    pub fn open_game(
        &self,
        table: &Table<impl Progress>,
        seat: Seat,
        here: bool,
    ) -> (String, String) {
        let game = table.game.summary();
        let whose = match table.offers.pending() {
            _ if table.mover() == Some(seat) => "open-game-yours",
            Some((by, _)) if by != seat => "open-game-offer",
            _ => "open-game-theirs",
        };
        let mut details = vec![say!(
            self,
            "open-game-score",
            own = game.scores[seat],
            other = game.scores[seat.other()],
            moves = game.length
        )];
        details.extend((!here).then(|| self.say("open-game-elsewhere")));
        details.push(self.plain().title(&table.title, table.terms.rules));
        (say!(self.plain(), whose, opponent = self.names(table)[seat.other()]), details.join(" · "))
    }

    /// Whose turn it is, or how the game ended.
    fn state(&self, table: &Table, names: &Names, bottom: Seat) -> Vec<String> {
        let Some(ending) = table.ending else {
            let thinking = table.computer_to_move().map(|_| self.say("thinking"));
            let called = |seat: Seat| say!(self, "called", name = names[seat.other()]);
            return thinking
                .or(table.called().map(called))
                .or_else(|| self.turn(&table.game, names, bottom))
                .into_iter()
                .collect();
        };
        let why = self.finish(&table.game, names).filter(|_| ending.reason == Reason::PlayedOut);
        why.into_iter()
            .chain([format!("{0}{1}{0}", self.mark("**"), self.result(table, names))])
            .collect()
    }

    pub fn news(&self, table: &Table, news: News, names: &Names) -> String {
        let since = |seat| table.last_move_by(seat).map_or(0, |at| table.game.moves().len() - at);
        match news {
            News::Offered(by, Proposal::TakeBack) if since(by) > 1 => {
                say!(self, "news-asks-to-undo", name = names[by], moves = since(by))
            }
            News::Undid(by, moves) => say!(self, "news-undid", name = names[by], moves = moves),
            News::Offered(by, proposal) => {
                say!(self, "news-offered", name = names[by], proposal = proposal)
            }
            News::Declined(by, proposal) => {
                say!(self, "news-declined", name = names[by.other()], proposal = proposal)
            }
            News::TurnedUnrated => self.say("news-turned-unrated"),
            News::TookBack(by) => say!(self, "news-took-back", name = names[by]),
        }
    }

    /// A provisional rating swings by hundreds, which says nothing of the game.
    fn ratings(&self, table: &Table, names: &BySeat<String>) -> Option<String> {
        let shown = table.rated?.shown()?;
        let line = |seat| match shown[seat] {
            [_, after] if table.provisional[seat] => {
                format!("{}: {after} ({})", names[seat], self.say("provisional"))
            }
            [before, after] => {
                format!("{}: {before} → {after} ({:+})", names[seat], after - before)
            }
        };
        Some(Seat::BOTH.map(line).join(" · "))
    }

    /// The running score, and how a match has ended.
    fn series(&self, table: &Table, names: &Names) -> Option<String> {
        let (series, games) = (table.series_so_far(), table.terms.games);
        let [ours, theirs] = Seat::BOTH.map(|seat| series.points[seat].points());
        let mut told = Vec::from_iter(
            table
                .is_match()
                .then(|| say!(self, "match-game", game = table.series.played + 1, games = games)),
        );
        if table.series.played > 0 || table.is_match() && table.verdict().is_some() {
            told.push(say!(
                self,
                "match-score",
                south = names.south,
                ours = ours,
                theirs = theirs,
                north = names.north
            ));
        }
        if table.is_match() && table.ending.is_some() && !table.has_next_game {
            told.push(match series.leader() {
                _ if !series.is_decided(games.into()) => self.say("match-stopped"),
                Some(seat) => say!(self, "match-won", name = names[seat]),
                None => self.say("match-drawn"),
            });
        }
        (!told.is_empty()).then(|| format!("🏁 {}", told.join(" · ")))
    }

    /// What a game is part of, its rules, and its stakes unless it has ended with no result.
    pub fn terms_of(&self, table: &Table) -> Vec<String> {
        let part_of = match &table.origin {
            Origin::Tournament(game) => Some(self.tournament_game(game)),
            Origin::Pool => Some(self.say("pool")),
            Origin::Challenge | Origin::Computer | Origin::Crowd(_) => None,
        };
        let has_stakes = table.computer().is_none() && table.ending == table.result();
        let stakes = has_stakes.then(|| self.stakes(table.terms.unrated));
        let title = self.title(&table.title, table.terms.rules);
        let names = self.names(table);
        let levelled =
            |(seat, seeds)| say!(self, "deal-levelled", name = names[seat], seeds = seeds);
        [
            part_of,
            Some(title),
            self.deal(table.terms),
            table.terms.levelling_seeds().map(levelled),
            self.handicap(table.terms, &names),
            stakes,
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}

/// A row and its direction, as sentences choose by them.
pub fn way_of(game: &Game, is_bottom: bool) -> String {
    let row = if is_bottom { "bottom" } else { "top" };
    if game.rules().is_clockwise() { format!("{row}-clockwise") } else { row.into() }
}

/// On a clock for the whole game, each person's time as the turn began.
fn clocks(table: &Table, names: &BySeat<String>) -> Option<String> {
    table.terms.pace.increment().and(table.mover()).filter(|_| table.called().is_none())?;
    let clock = |seat| {
        let seconds = table.player(seat).map(|_| table.clock.time_left()[seat].0)?;
        Some(format!("{} {}:{:02}", names[seat], seconds / 60, seconds % 60))
    };
    Some(format!("⏱️ {}", Vec::from_iter(Seat::BOTH.into_iter().filter_map(clock)).join(" · ")))
}
