//! A table as a file that a spreadsheet opens rightly.

/// The byte-order mark is how a spreadsheet knows that it is UTF-8.
pub fn csv(rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    rows.into_iter()
        .try_for_each(|row| writer.write_record(row))
        .expect("every row is as long as the first");
    writer.into_inner().expect("memory takes any write")
}

/// Someone's own text. What does not begin with a letter could be read as a formula, a number or a
/// date, and so could a month or a truth value; an apostrophe keeps it as it is. In much of the
/// world a spreadsheet begins a new cell at a semicolon, so what follows one is kept likewise.
pub fn as_text(text: &str) -> String {
    let is_word = text.starts_with(char::is_alphabetic)
        && !["true", "false"].contains(&&*text.to_lowercase());
    let could_be_a_date =
        text.ends_with(|c: char| c.is_ascii_digit()) && text.contains([' ', '-', '/']);
    let text = text.replace(';', ";'");
    if is_word && !could_be_a_date { text } else { format!("'{text}") }
}

#[test]
fn no_part_of_a_name_is_a_formula() {
    assert_eq!(["Ada", "=1", "a;=1+1;"].map(as_text), ["Ada", "'=1", "a;'=1+1;'"]);
}
