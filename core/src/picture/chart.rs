//! A line chart on a plank: a game's review, or a player's rating.

use std::sync::{Arc, LazyLock};

use super::{
    Scene,
    canvas::{Canvas, Piece},
    layout::{WIDTH, size},
    palette::{self, Colour, GOLD, IVORY},
    sprite::Sprite,
    wood,
};

const HEIGHT: u32 = 480;
const LEFT: f32 = 112.0;
const RIGHT: f32 = WIDTH as f32 - 44.0;
const TOP: f32 = 92.0;
const BOTTOM: f32 = HEIGHT as f32 - 92.0;

static PLANK: LazyLock<Canvas> = LazyLock::new(|| Canvas::of(&wood::plank(HEIGHT)));

/// A line chart.
#[derive(Clone, Debug)]
pub struct Chart {
    /// Words over the chart.
    pub above: String,
    /// Words under it.
    pub below: String,
    /// Words in its bottom corner.
    pub note: String,
    /// The value that is neither good nor bad.
    pub level: f64,
    /// From the left, evenly spaced.
    pub points: Vec<Point>,
}

/// One point of a [`Chart`].
#[derive(Clone, Debug)]
pub struct Point {
    /// Its height.
    pub value: f64,
    /// The line is dashed next to a point that is not.
    pub sure: bool,
    /// A few characters to show on it.
    pub flag: Option<String>,
}

impl Chart {
    /// The chart as a PNG, 840 pixels wide.
    pub fn png(&self) -> Vec<u8> {
        self.canvas().png()
    }

    /// The same under a board.
    pub fn png_under(&self, board: &Scene) -> Vec<u8> {
        let (Canvas(above), Canvas(below)) = (board.canvas(), self.canvas());
        let (width, height) = (above.width(), above.height() + below.height());
        let both = image::GrayImage::from_raw(
            width,
            height,
            [above.into_raw(), below.into_raw()].concat(),
        );
        Canvas(both.expect("every picture has one width")).png()
    }

    fn canvas(&self) -> Canvas {
        // The scale runs two steps either side of the level, and a step is a round number.
        let furthest =
            self.points.iter().map(|point| (point.value - self.level).abs()).fold(0.0, f64::max);
        let steps = (0..).flat_map(|power| {
            [2.0, 3.0, 5.0, 8.0, 10.0, 15.0].map(|step| step * 10f64.powi(power))
        });
        let step = steps.into_iter().find(|step| 2.0 * step >= furthest).unwrap_or(1.0);
        let y = |value: f64| {
            TOP.midpoint(BOTTOM) - ((value - self.level) / step) as f32 * (BOTTOM - TOP) / 4.0
        };
        let x = |index: usize| {
            LEFT + (RIGHT - LEFT) * index as f32 / (self.points.len().max(2) - 1) as f32
        };

        let mut pieces = Vec::new();
        for rung in -2..=2 {
            let value = self.level + step * f64::from(rung);
            let colour = palette::wood(if rung == 0 { 0.9 } else { 0.45 });
            pieces.extend(lines(vec![vec![(LEFT, y(value)), (RIGHT, y(value))]], 2, colour, false));
            pieces.push(placed(
                Sprite::text(value.abs(), size::SMALL, IVORY),
                LEFT - 14.0,
                y(value),
                -0.5,
            ));
        }
        let indices: Vec<_> = (1..self.points.len()).collect();
        let is_sure = |index: usize| self.points[index - 1].sure && self.points[index].sure;
        let through = |run: &[usize]| {
            let indices = run[0] - 1..=run[run.len() - 1];
            indices.map(|index| (x(index), y(self.points[index].value))).collect()
        };
        for (sure, colour) in [(false, IVORY), (true, GOLD)] {
            let runs = indices.chunk_by(|&a, &b| is_sure(a) == is_sure(b));
            let runs = runs.filter(|run| is_sure(run[0]) == sure).map(through).collect();
            pieces.extend(lines(runs, 5, colour, !sure));
        }
        let flagged = self
            .points
            .iter()
            .enumerate()
            .filter_map(|(index, it)| Some((it.flag.clone()?, (x(index), y(it.value)))));
        let (flags, points): (Vec<_>, Vec<_>) = flagged.unzip();
        let spots = apart(&points);
        let stems = points
            .iter()
            .zip(&spots)
            .filter(|(point, spot)| point != spot)
            .map(|(&point, &spot)| vec![point, spot]);
        pieces.extend(lines(stems.collect(), 3, palette::RED, false));
        for (flag, (x, y)) in flags.into_iter().zip(spots) {
            pieces.push(placed(Sprite::Flag(flag), x, y, 0.0));
        }
        let title = |text: &str| Sprite::Text {
            text: text.into(),
            size: size::NAME,
            colour: IVORY,
            room: 500,
        };
        pieces.push(placed(title(&self.above), 30.0, 42.0, 0.5));
        pieces.push(placed(title(&self.below), 30.0, HEIGHT as f32 - 42.0, 0.5));
        pieces.push(placed(
            Sprite::text(&self.note, size::SMALL, GOLD),
            RIGHT + 14.0,
            HEIGHT as f32 - 42.0,
            -0.5,
        ));
        PLANK.clone().with(&pieces)
    }
}

/// A sprite that is centred on a point, and then moved by `shift` of its own width.
fn placed(sprite: Sprite, x: f32, y: f32, shift: f32) -> Piece {
    let stamp = Arc::new(sprite.stamp());
    Piece::centred(stamp.clone(), x + shift * stamp.width() as f32, y)
}

/// Lines through points, on a sheet no taller than they are.
fn lines(lines: Vec<Vec<(f32, f32)>>, weight: u8, colour: Colour, dashed: bool) -> Option<Piece> {
    let heights = || lines.iter().flatten().map(|&(_, y)| y as u16);
    let top = heights().min()?.saturating_sub(weight.into());
    let sheet = (WIDTH as u16, heights().max()? + u16::from(weight) - top);
    let on_sheet =
        |line: Vec<_>| line.into_iter().map(|(x, y)| (x as u16, y as u16 - top)).collect();
    let lines = lines.into_iter().map(on_sheet).collect();
    let stamp = Sprite::Lines { lines, sheet, weight, colour, dashed }.stamp();
    Some(Piece { stamp: Arc::new(stamp), left: 0, top: top.into() })
}

/// The most that a flag takes up.
const FLAG: (f32, f32) = (72.0, 46.0);

/// Each point's flag: on it if there is room, and otherwise as little above or below as will do.
fn apart(points: &[(f32, f32)]) -> Vec<(f32, f32)> {
    points.iter().fold(Vec::new(), |mut taken, &(x, y)| {
        let is_free = |&y: &f32| {
            let is_clear =
                |other: &(f32, f32)| (other.0 - x).abs() >= FLAG.0 || (other.1 - y).abs() >= FLAG.1;
            (TOP - 1.0..=BOTTOM + 1.0).contains(&y) && taken.iter().all(is_clear)
        };
        let mut heights = (0..600)
            .map(|step: i16| y + f32::from(if step % 2 == 0 { step / 2 } else { -step / 2 }));
        taken.push((x, heights.find(is_free).unwrap_or(y)));
        taken
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn six_flags_on_one_spot_do_not_cover_each_other() {
        for y in [TOP, 200.0, 240.0, BOTTOM] {
            let mut heights =
                Vec::from_iter(apart(&[(300.0, y); 6]).into_iter().map(|spot| spot.1));
            heights.sort_by(f32::total_cmp);
            assert!(heights.windows(2).all(|pair| pair[1] - pair[0] >= FLAG.1), "{heights:?}");
        }
    }
}
