//! The board in text.

use crate::engine::{Game, Place, Seat};

/// The board in monospaced text, folded so that no strip has more than one over `across` bowls.
pub fn diagram(game: &Game, bottom: Seat, across: usize) -> String {
    let position = game.position();
    let (mut columns, top) = (Vec::from_iter(position.columns()), bottom.other());
    if bottom == Seat::North {
        columns.reverse();
    }
    let strips = if columns.len() <= across + 1 { 1 } else { columns.len().div_ceil(across) };
    let strips: Vec<_> = columns.chunks(columns.len().div_ceil(strips)).collect();
    let mut lines = Vec::new();
    for (index, strip) in strips.iter().enumerate() {
        let store = |seat, here: bool| {
            if here { format!("[{}]", position.store(seat)) } else { String::new() }
        };
        let row = |seat| {
            strip
                .iter()
                .map(|&column| format!("{:>4}", position.count(Place::Bowl(seat, column))))
                .collect::<String>()
        };
        let letters: String = strip.iter().map(|column| format!("{column:>4}")).collect();
        let numbers = |seat| {
            let number =
                |&column| format!("{:>4}", format!("#{}", position.step(seat, column) + 1));
            let numbers: String = strip.iter().map(number).collect();
            game.rules().numbers_bowls().then(|| format!("{:>5}{numbers}", ""))
        };
        lines.extend((index > 0).then(String::new));
        lines.extend(numbers(top));
        lines.push(format!("{:>5}{} ←", store(top, index == 0), row(top)));
        lines.push(format!("{:>5}{letters}", ""));
        lines.push(format!(
            "{:>5}{} {}",
            "→",
            row(bottom),
            store(bottom, index + 1 == strips.len())
        ));
        lines.extend(numbers(bottom));
    }
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}
