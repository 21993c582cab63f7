//! Writes pages as a PDF.

use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, TextStr};
use tiny_skia::{Path, PathSegment};

use super::{
    embedded::Embedded,
    page::{Ink, Mark, Page},
};

const POINTS_IN_A_MILLIMETRE: f32 = 72.0 / 25.4;
const FONT: Name = Name(b"F");

pub fn write(title: &str, language: &str, pages: &[Page]) -> Vec<u8> {
    let (mut pdf, mut font, mut ids) = (Pdf::new(), Embedded::default(), Ref::new(1));
    let [catalog, info, tree, font_id] = [(); 4].map(|()| ids.bump());
    let page_ids = Vec::from_iter(pages.iter().map(|_| ids.bump()));
    pdf.catalog(catalog).pages(tree).lang(TextStr(language));
    pdf.document_info(info).title(TextStr(title)).creator(TextStr("Azigo"));
    pdf.pages(tree).kids(page_ids.iter().copied()).count(pages.len() as i32);
    for (page, id) in pages.iter().zip(page_ids) {
        let (scale, contents) = (POINTS_IN_A_MILLIMETRE, ids.bump());
        let (width, height) = (page.width * scale, page.height * scale);
        let mut entry = pdf.page(id);
        entry.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(contents);
        entry.resources().fonts().pair(FONT, font_id);
        entry.finish();
        let mut content = Content::new();
        content.transform([scale, 0.0, 0.0, scale, width / 2.0, height / 2.0]);
        for mark in &page.marks {
            match mark {
                Mark::Shape(path, ink) => draw(&mut content, path, *ink),
                Mark::Text { text, size, at } => {
                    let at = at.pre_scale(*size, *size);
                    content.begin_text().set_font(FONT, 1.0);
                    content.set_text_matrix([at.sx, at.ky, at.kx, at.sy, at.tx, at.ty]);
                    font.show(&mut content, text);
                    content.end_text();
                }
            }
        }
        pdf.stream(contents, &content.finish());
    }
    font.write(&mut pdf, font_id, &mut ids);
    pdf.finish()
}

fn draw(content: &mut Content, path: &Path, ink: Ink) {
    let (width, dashes): (f32, &[f32]) = match ink {
        Ink::Thick => (0.7, &[]),
        Ink::Thin | Ink::Filled => (0.4, &[]),
        Ink::Dotted => (0.4, &[0.4, 1.0]),
        Ink::Dashed => (0.25, &[3.0, 2.0]),
    };
    content.set_line_width(width).set_dash_pattern(dashes.iter().copied(), 0.0);
    for segment in path.segments() {
        match segment {
            PathSegment::MoveTo(to) => content.move_to(to.x, to.y),
            PathSegment::LineTo(to) => content.line_to(to.x, to.y),
            PathSegment::CubicTo(a, b, to) => content.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            PathSegment::QuadTo(..) => unreachable!("every bend is a cubic"),
            PathSegment::Close => content.close_path(),
        };
    }
    if ink == Ink::Filled {
        content.fill_nonzero()
    } else {
        content.stroke()
    };
}
