//! Every import points down, by the floors that `docs/architecture.md` draws.

mod source;

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use source::Source;

/// The shared state, which has a field of most features' and is used by all of them.
const EXCEPTION: &str = "club";

/// A package's folders and files from the top down: the names in the block under a heading.
fn floors(heading: &str) -> Vec<&'static str> {
    let page = include_str!("../../docs/architecture.md");
    let block = page.split_once(heading).unwrap().1.split("```").nth(1).unwrap();
    let words = block.split_whitespace();
    words.filter_map(|word| word.strip_suffix('/').or(word.strip_suffix(".rs"))).collect()
}

fn sources(package: &str) -> Vec<Source> {
    source::all(Path::new(package), &[])
}

/// Each use of something higher: by a path, or by a method that a higher floor adds to a type.
fn upward(sources: &[Source], floors: &[&str]) -> BTreeSet<String> {
    let floor = |name: &str| floors.iter().position(|it| *it == name);
    let (mut faults, inner) = (BTreeSet::new(), sources.iter().filter(|it| !it.module.is_empty()));
    for source in inner.clone().filter(|it| it.module[0] != EXCEPTION) {
        let name = source.module.join("::");
        let own = floor(&source.module[0]).unwrap_or_else(|| panic!("{name} is on no floor"));
        let is_above = |folder: &String| floor(folder).is_some_and(|it| it < own);
        for path in source.paths().into_iter().filter(|it| it.first().is_some_and(is_above)) {
            faults.insert(format!("{name} uses {}", path.join("::")));
        }
        for (kind, names) in [("Voice", &["voice", "shared", "plain"][..]), ("Context", &["cx"])] {
            let mut calls = source.calls(names);
            if !source.methods(kind).is_empty() {
                calls.extend(source.calls(&["self"]));
            }
            for higher in inner.clone().filter(|it| is_above(&it.module[0])) {
                for method in higher.methods(kind).intersection(&calls) {
                    faults.insert(format!("{name} calls {method} of {}", higher.module.join("::")));
                }
            }
        }
    }
    faults
}

/// The files that one uses: those that it names, or whose items it names through a `mod.rs`.
fn used<'a>(source: &Source, sources: &'a [Source]) -> BTreeSet<&'a [String]> {
    let mut used = BTreeSet::new();
    for path in source.paths() {
        let named = sources.iter().filter(|it| path.starts_with(&it.module));
        let Some(module) = named.map(|it| &it.module).max_by_key(|it| it.len()) else { continue };
        let Some(item) = path.get(module.len()) else {
            used.extend(path.len().ge(&2).then_some(&module[..]));
            continue;
        };
        let is_meant = |name: &&str| name == item || item == "*" && source.mentions(name);
        let inside = sources.iter().filter(|it| it.module.starts_with(module));
        let definers = inside.filter(|it| it.items().iter().any(is_meant));
        let nearest = definers.clone().map(|it| it.module.len()).min();
        let meant = definers.filter(|it| item == "*" || Some(it.module.len()) == nearest);
        used.extend(meant.map(|it| &it.module[..]));
    }
    used.retain(|it| *it != source.module);
    used
}

/// The imports that lie on a circle of files, or between two circles.
fn circles(sources: &[Source], folder: &[&str]) -> Vec<String> {
    let inside = sources.iter().filter(|it| it.module.iter().take(folder.len()).eq(folder));
    let mut left = BTreeMap::from_iter(inside.map(|it| (&it.module[..], used(it, sources))));
    loop {
        let before = left.clone();
        left.values_mut().for_each(|used| used.retain(|it| before.contains_key(it)));
        left.retain(|file, used| !used.is_empty() && before.values().any(|it| it.contains(file)));
        if left == before {
            let names =
                |used: &BTreeSet<&[String]>| Vec::from_iter(used.iter().map(|it| it.join("::")));
            return left
                .iter()
                .map(|(file, used)| format!("{} uses {}", file.join("::"), names(used).join(", ")))
                .collect();
        }
    }
}

#[test]
fn no_import_points_up() {
    for (package, heading) in [("src", "## Floors"), ("core/src", "## The library")] {
        let (sources, floors) = (sources(package), floors(heading));
        let faults = upward(&sources, &floors);
        assert!(faults.is_empty(), "{faults:#?}");
        for name in floors {
            assert!(sources.iter().any(|it| it.module == [name]), "{name} is not in {package}");
        }
    }
}

#[test]
fn no_files_of_the_transport_or_the_library_import_each_other() {
    let faults = [circles(&sources("src"), &["discord"]), circles(&sources("core/src"), &[])];
    assert!(faults.iter().all(Vec::is_empty), "{faults:#?}");
}

#[test]
fn only_the_files_that_say_why_update_games() {
    let updates = |it: &&Source| it.text.contains("UPDATE games") || it.text.contains("games SET");
    let files =
        BTreeSet::from_iter(sources("src").iter().filter(updates).map(|it| it.module.join("/")));
    let [changes, others] =
        [["boards/store/rows", "game/store/games"], ["boards/store/marks", "boards/store/clocks"]];
    assert_eq!(files, changes.into_iter().chain(others).map(String::from).collect());
}

#[test]
fn an_import_that_points_up_or_round_is_found() {
    let file = |path: &str, text: &str| {
        Source::new(path.split('/').map(String::from).collect(), text.into())
    };
    let sources = [
        file(
            "top",
            "use crate::low::b::B;\npub struct Top;\nimpl Voice {\n    pub fn high() {}\n}",
        ),
        file("low", "pub use self::{a::*, b::*};"),
        file("low/a", "use super::{B, super::top::{self, Top}};\npub struct A;"),
        file(
            "low/b",
            "use super::*;\n// crate::top::Gone\npub struct B(A);\nfn f() { voice.high() }",
        ),
    ];
    let found = Vec::from_iter(upward(&sources, &["top", "low"]));
    assert_eq!(found, ["low::a uses top", "low::a uses top::Top", "low::b calls high of top"]);
    assert_eq!(circles(&sources, &["low"]), ["low::a uses low::b", "low::b uses low::a"]);
    let folder =
        [file("f", "use self::a::A;\npub struct F;"), file("f/a", "use super::F;\npub struct A;")];
    assert_eq!(circles(&folder, &[]), ["f uses f::a", "f::a uses f"]);
    let visible = [file("e/f", "use self::a::A;"), file("e/f/a", "pub(super) struct A;")];
    assert_eq!(circles(&visible, &[]), [""; 0]);
}
