//! A table as a file that a spreadsheet opens rightly.

use crate::common::Voice;

/// What a spreadsheet in a language parts cells by, and what one in another may.
fn separators(voice: &Voice) -> (char, char) {
    if voice.say("decimal-mark") == "," { (';', ',') } else { (',', ';') }
}

pub fn as_number(voice: &Voice, number: f64) -> String {
    number.to_string().replace('.', &voice.say("decimal-mark"))
}

/// The byte-order mark is how a spreadsheet knows that it is UTF-8.
pub fn csv(voice: &Voice, rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new()
        .delimiter(separators(voice).0 as u8)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    rows.into_iter()
        .try_for_each(|row| writer.write_record(row))
        .expect("every row is as long as the first");
    writer.into_inner().expect("memory takes any write")
}

/// Someone's own text. What does not begin with a letter could be read as a formula, a number or a
/// date, and so could a month or a truth value; an apostrophe keeps it as it is. A spreadsheet in
/// another language begins a new cell at the other separator, so what follows one is kept likewise.
pub fn as_text(voice: &Voice, text: &str) -> String {
    let is_word = text.starts_with(char::is_alphabetic)
        && !["true", "false"].contains(&&*text.to_lowercase());
    let could_be_a_date =
        text.ends_with(|c: char| c.is_ascii_digit()) && text.contains([' ', '-', '/']);
    let other = separators(voice).1;
    let text = text.replace(other, &format!("{other}'"));
    if is_word && !could_be_a_date { text } else { format!("'{text}") }
}

#[test]
fn no_part_of_a_name_is_a_formula() {
    let [english, french] = ["en", "fr"].map(|tag| Voice::of(tag.to_owned().into()));
    assert_eq!(
        ["Ada", "=1", "a;=1+1;"].map(|it| as_text(&english, it)),
        ["Ada", "'=1", "a;'=1+1;'"]
    );
    let row = vec![as_text(&french, "a,=1;b"), as_number(&french, 1.5)];
    assert_eq!(csv(&french, [row]), "\u{feff}\"a,'=1;b\";1,5\r\n".as_bytes());
}
