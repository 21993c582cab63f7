//! The board in text.

use crate::engine::{BoardKind, Column, Game, Naming, Place, Seat};

/// The columns of a code block that a phone shows.
const PHONE: usize = 28;

/// The board in monospaced text, folded to fit a phone.
pub fn narrow_diagram(game: &Game, bottom: Seat) -> String {
    if game.rules().has_ways() {
        return without_arrows(game, bottom);
    }
    let position = game.position();
    let sides = if game.rules().is_clockwise() {
        [bottom, bottom.other()]
    } else {
        [bottom.other(), bottom]
    };
    let [left, right] = sides.map(|seat| position.store(seat).to_string().len() + 2);
    let counts = Seat::BOTH.into_iter().flat_map(|seat| position.row(seat));
    let cell = if counts.max() > Some(&99) { 4 } else { 3 };
    let margin = left.max(4);
    let across = (PHONE - margin - 1 - right.max(4)) / cell;
    in_strips(
        game,
        bottom,
        position.bowls().div_ceil(across),
        (margin, cell),
        game.rules().naming(),
    )
}

/// The same for a terminal, which goes by column.
pub fn diagram(game: &Game, bottom: Seat) -> String {
    if game.rules().has_ways() {
        return without_arrows(game, bottom);
    }
    let bowls = game.position().bowls();
    in_strips(
        game,
        bottom,
        if bowls <= 11 { 1 } else { bowls.div_ceil(10) },
        (5, 4),
        Naming::Columns,
    )
}

/// A board on which seeds go either way. `H` marks a house, `X` a blocked bowl and `M` a mandarin.
fn without_arrows(game: &Game, bottom: Seat) -> String {
    let (position, naming, top) = (game.position(), game.rules().naming(), bottom.other());
    let mut columns = Vec::from_iter(position.columns());
    if bottom == Seat::North {
        columns.reverse();
    }
    let line =
        |cell: &dyn Fn(Column) -> String| String::from_iter(columns.iter().map(|&it| cell(it)));
    let count = |place| {
        let mark = if position.is_house(place) {
            'H'
        } else if position.blocked() == Some(place) {
            'X'
        } else {
            ' '
        };
        format!("{:>2}{mark}", position[place])
    };
    let row = |of: fn(Seat, Column) -> Place, seat| line(&|column| count(of(seat, column)));
    let names = |of: fn(Seat, Column) -> Place, seat| {
        line(&|it| format!("{:>2} ", naming.place(position, of(seat, it))))
    };
    let store = |seat| match game.rules().has_stores() {
        true => format!("[{}]", position.balance(seat)),
        false => String::new(),
    };
    let end = |seat| format!("({})", position.count(Place::End(seat)));
    let lines = match position.kind() {
        BoardKind::FourRows => vec![
            store(top),
            names(Place::Back, top),
            row(Place::Back, top),
            row(Place::Bowl, top),
            names(Place::Bowl, top),
            names(Place::Bowl, bottom),
            row(Place::Bowl, bottom),
            row(Place::Back, bottom),
            names(Place::Back, bottom),
            format!("{:>23}", store(bottom)),
        ],
        _ => vec![
            format!("{:>5} {}", store(top), row(Place::Bowl, top)),
            format!("{:>5} {}{}", end(top), names(Place::Bowl, top), end(bottom)),
            format!("{:>5} {}{}", "", row(Place::Bowl, bottom), store(bottom)),
        ],
    };
    let lines = lines.iter().map(|line| line.trim_end()).filter(|line| !line.is_empty());
    Vec::from_iter(lines).join("\n")
}

/// In so many strips, with the widths of the left margin and of each bowl.
fn in_strips(
    game: &Game,
    bottom: Seat,
    strips: usize,
    (margin, cell): (usize, usize),
    naming: Naming,
) -> String {
    let position = game.position();
    let (mut columns, top) = (Vec::from_iter(position.columns()), bottom.other());
    if bottom == Seat::North {
        columns.reverse();
    }
    let strips: Vec<_> = columns.chunks(columns.len().div_ceil(strips)).collect();
    let mut lines = Vec::new();
    for (index, strip) in strips.iter().enumerate() {
        let store = |seat, here: bool| {
            if here { format!("[{}]", position.store(seat)) } else { String::new() }
        };
        let row = |seat| {
            strip
                .iter()
                .map(|&column| format!("{:>cell$}", position.count(Place::Bowl(seat, column))))
                .collect::<String>()
        };
        let names = |seat| {
            let mark = if naming == Naming::Numbers { "#" } else { "" };
            let name = |&column| {
                format!("{:>cell$}", format!("{mark}{}", naming.bowl(position, seat, column)))
            };
            format!("{:>margin$}{}", "", String::from_iter(strip.iter().map(name)))
        };
        lines.extend((index > 0).then(String::new));

        let line = |seat| match (seat == bottom) != game.rules().is_clockwise() {
            true => {
                format!("{:>margin$}{} {}", "→", row(seat), store(seat, index + 1 == strips.len()))
            }
            false => format!("{:>margin$}{} ←", store(seat, index == 0), row(seat)),
        };
        lines.extend(match naming {
            Naming::Columns => vec![line(top), names(bottom), line(bottom)],
            _ => vec![names(top), line(top), line(bottom), names(bottom)],
        });
    }
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Preset;

    #[test]
    fn kujifunza_has_no_reserves_to_show() {
        let of = |preset: Preset| diagram(&Game::new(preset.rules()), Seat::South);
        assert!(of(Preset::Bao).starts_with("[22]\n") && !of(Preset::Kujifunza).contains('['));
    }

    #[test]
    fn every_board_fits_a_phone() {
        let mut rng = fastrand::Rng::with_seed(1);
        let odd = ["kalah seeds=12", "mancala bowls=20 seeds=12", "mancala bowls=1"];
        let odd = odd.map(|rules| rules.parse().unwrap());
        for rules in Preset::ALL.iter().map(|preset| preset.rules()).chain(odd) {
            let mut game = Game::new(rules);
            while let Some(mv) = rng.choice(Vec::from_iter(game.legal_moves())) {
                game.play(mv).unwrap();
                for text in Seat::BOTH.map(|seat| narrow_diagram(&game, seat)) {
                    assert!(text.lines().all(|line| line.chars().count() <= 28), "{text}");
                }
            }
        }
    }
}
