//! What a source file defines and names, read from its tokens.

use std::{collections::BTreeSet, fs, path::Path};

pub struct Source {
    /// Its module's path, without `crate`.
    pub module: Vec<String>,
    /// Without comments, literals or the tests at its end.
    tokens: Vec<String>,
    pub text: String,
}

/// Every file under a package's `src`, but for those that are only tests.
pub fn all(folder: &Path, module: &[String]) -> Vec<Source> {
    let read = |path: &Path| {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let inner = [module, &[name.to_owned()]].concat();
        match name {
            "tests" => Vec::new(),
            _ if path.is_dir() => all(path, &inner),
            _ if path.extension().is_none_or(|it| it != "rs") => Vec::new(),
            "mod" | "lib" => vec![Source::new(module.into(), fs::read_to_string(path).unwrap())],
            _ => vec![Source::new(inner, fs::read_to_string(path).unwrap())],
        }
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| read(&entry.unwrap().path())).collect()
}

impl Source {
    pub fn new(module: Vec<String>, text: String) -> Source {
        let end = ["\n#[cfg(test)]\nmod tests {", "\n#[test]"].map(|mark| text.find(mark));
        let code = &text[..end.into_iter().flatten().min().unwrap_or(text.len())];
        let mut tokens = Vec::new();
        flatten(code.parse().unwrap(), &mut tokens);
        Source { module, tokens, text }
    }

    /// The paths that begin at `crate` or `super` anywhere, or at `self` in an import, from the root.
    pub fn paths(&self) -> Vec<Vec<String>> {
        let mut paths = Vec::new();
        for (at, token) in self.tokens.iter().enumerate() {
            let before = [2, 1].map(|back| at.checked_sub(back).map_or("", |it| &self.tokens[it]));
            let is_first = before != [":", ":"];
            let is_import = before[1] == "use" && !matches!(before[0], "pub" | ")");
            let from = match &token[..] {
                "crate" => &[][..],
                "super" if is_first && before != ["pub", "("] => {
                    &self.module[..self.module.len() - 1]
                }
                // What a `mod.rs` only passes on with `pub use`, it does not use.
                "self" if is_import => &self.module,
                _ => continue,
            };
            tree(&mut self.tokens[at + 1..].iter().peekable(), from.into(), &mut paths);
        }
        paths
    }

    /// The public items that are not inside another.
    pub fn items(&self) -> BTreeSet<&str> {
        let kinds = ["struct", "enum", "trait", "type", "const", "static", "fn"];
        let public = self.text.lines().filter(|line| line.starts_with("pub"));
        public.filter_map(|line| words(line).skip_while(|it| !kinds.contains(it)).nth(1)).collect()
    }

    /// The methods that it adds to a type.
    pub fn methods(&self, of: &str) -> BTreeSet<&str> {
        let blocks = self.text.split("\nimpl ").filter(|it| words(it).next() == Some(of));
        let lines = blocks.flat_map(|block| block.lines().take_while(|line| *line != "}"));
        let functions = lines.filter(|line| line.starts_with("    pub"));
        functions.filter_map(|line| words(line).skip_while(|it| *it != "fn").nth(1)).collect()
    }

    /// The methods that it calls on something with one of these names, or on what they return.
    pub fn calls(&self, on: &[&str]) -> BTreeSet<&str> {
        let tokens = Vec::from_iter(self.tokens.iter().map(|it| &it[..]));
        let called = |at: usize| match tokens[at..] {
            [_, ".", method, "(", ..] | [_, "(", ")", ".", method, "(", ..] => Some(method),
            _ => None,
        };
        (0..tokens.len()).filter(|&at| on.contains(&tokens[at])).filter_map(called).collect()
    }

    pub fn mentions(&self, name: &str) -> bool {
        self.tokens.windows(2).any(|pair| pair[1] == name && !matches!(&pair[0][..], "." | ":"))
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

fn flatten(stream: proc_macro2::TokenStream, tokens: &mut Vec<String>) {
    use proc_macro2::{Delimiter, TokenTree};
    for tree in stream {
        match tree {
            TokenTree::Group(group) => {
                let is_brace = group.delimiter() == Delimiter::Brace;
                tokens.push(if is_brace { "{" } else { "(" }.into());
                flatten(group.stream(), tokens);
                tokens.push(if is_brace { "}" } else { ")" }.into());
            }
            TokenTree::Literal(_) => {}
            other => tokens.push(other.to_string()),
        }
    }
}

type Tokens<'a> = std::iter::Peekable<std::slice::Iter<'a, String>>;

/// Reads the rest of a path, such as `::a::{b, c::d}`.
fn tree(tokens: &mut Tokens, path: Vec<String>, paths: &mut Vec<Vec<String>>) {
    if tokens.next_if(|it| *it == ":").is_none() || tokens.next_if(|it| *it == ":").is_none() {
        return paths.push(path);
    }
    if tokens.next_if(|it| *it == "{").is_none() {
        return step(tokens, path, paths);
    }
    while tokens.next_if(|it| *it == "}").is_none() {
        step(tokens, path.clone(), paths);
        while tokens.next_if(|it| *it != "," && *it != "}").is_some() {}
        tokens.next_if(|it| *it == ",");
    }
}

fn step(tokens: &mut Tokens, mut path: Vec<String>, paths: &mut Vec<Vec<String>>) {
    match &tokens.next().unwrap()[..] {
        "self" => {}
        "super" => _ = path.pop(),
        name => path.push(name.into()),
    }
    tree(tokens, path, paths);
}
