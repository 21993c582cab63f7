//! Sets the rules in words, on as many upright pages as they need.

use tiny_skia::Transform;

use super::{
    Paragraph, font,
    page::{LONG, Page, SHORT},
};

const MARGIN: f32 = 20.0;
const TOP: f32 = LONG / 2.0 - MARGIN;
const LEFT: f32 = MARGIN - SHORT / 2.0;
/// From one baseline to the next, in ems. It leaves room for dots below and tone marks above.
const LEADING: f32 = 1.45;

pub fn pages<'a>(title: &str, paragraphs: impl Iterator<Item = &'a Paragraph>) -> Vec<Page> {
    let mut flow = Flow { full: Vec::new(), page: Page::new(SHORT, LONG), y: TOP };
    flow.add(None, title, 9.0);
    let mut numbers = 1..;
    for paragraph in paragraphs {
        match paragraph {
            Paragraph::Plain(text) => flow.add(None, text, 4.2),
            Paragraph::Step(text) => flow.add(numbers.next(), text, 4.2),
            Paragraph::Note(text) => flow.add(None, text, 3.4),
        }
    }
    flow.full.push(flow.page);
    flow.full
}

struct Flow {
    full: Vec<Page>,
    page: Page,
    /// How far down the page is filled.
    y: f32,
}

impl Flow {
    fn add(&mut self, number: Option<usize>, text: &str, size: f32) {
        let left = LEFT + if number.is_some() { 2.0 * size } else { 0.0 };
        for (index, line) in font::lines(text, (-LEFT - left) / size).into_iter().enumerate() {
            if self.y - LEADING * size < -TOP {
                self.full.push(std::mem::replace(&mut self.page, Page::new(SHORT, LONG)));
                self.y = TOP;
            }
            self.y -= LEADING * size;
            if let (0, Some(number)) = (index, number) {
                let at = Transform::from_translate(LEFT, self.y);
                self.page.text(&format!("{number}."), size, at);
            }
            self.page.text(line, size, Transform::from_translate(left, self.y));
        }
        self.y -= 0.7 * size;
    }
}
