//! A message to be: its text, its buttons and menus, and its file.

use std::sync::Arc;

use crate::{
    buttons::Action,
    common::{RoleId, UserId, Voice},
    picture::{Chart, Podium, Scene},
};

#[derive(Clone, Default)]
pub struct View {
    pub text: String,
    pub rows: Vec<Row>,
    pub file: Option<File>,
    /// What to say where the file is refused, if that is not the text and the file's description.
    pub without_file: Option<String>,
    /// The only people whom it may notify.
    pub notify: Vec<UserId>,
    pub notify_role: Option<RoleId>,
}

#[derive(Clone)]
pub enum Row {
    Buttons(Vec<Button>),
    Menu {
        action: Action,
        prompt: String,
        items: Vec<Item>,
    },
    /// A menu that Discord fills with the people here.
    People {
        action: Action,
        prompt: String,
    },
}

#[derive(Clone)]
pub struct Button {
    pub label: String,
    /// An emoji before its label.
    pub sign: Option<char>,
    pub target: Target,
    pub style: Style,
    pub disabled: bool,
}

#[derive(Clone)]
pub enum Target {
    Action(Action),
    Link(String),
}

#[derive(Clone, Copy)]
pub enum Style {
    Primary,
    Secondary,
    Success,
    Danger,
}

/// One choice in a menu.
#[derive(Clone)]
pub struct Item {
    pub label: String,
    /// A second line.
    pub detail: String,
    pub value: String,
    pub selected: bool,
}

/// A form with one field.
pub struct Form {
    pub action: Action,
    pub title: String,
    pub label: String,
    pub longest: u16,
}

#[derive(Clone)]
pub struct File {
    pub name: &'static str,
    pub description: String,
    pub contents: Contents,
}

#[derive(Clone)]
pub enum Contents {
    /// Still to be drawn.
    Drawing(Arc<dyn Fn() -> Vec<u8> + Send + Sync>),
    Bytes(Arc<[u8]>),
}

impl View {
    pub fn new(text: impl Into<String>) -> View {
        View { text: text.into(), ..View::default() }
    }

    /// Adds a row of buttons, unless there are none.
    pub fn buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> View {
        let buttons: Vec<_> = buttons.into_iter().collect();
        self.rows.extend((!buttons.is_empty()).then_some(Row::Buttons(buttons)));
        self
    }

    /// Adds a menu, unless it has no items.
    pub fn menu(
        mut self,
        action: impl Into<Action>,
        prompt: impl Into<String>,
        items: impl IntoIterator<Item = Item>,
    ) -> View {
        let (action, prompt, items) = (action.into(), prompt.into(), Vec::from_iter(items));
        self.rows.extend((!items.is_empty()).then_some(Row::Menu { action, prompt, items }));
        self
    }

    pub fn people(mut self, action: impl Into<Action>, prompt: String) -> View {
        self.rows.push(Row::People { action: action.into(), prompt });
        self
    }

    pub fn picture(self, voice: &Voice, mut scene: Scene, description: String) -> View {
        scene.labels = voice.labels();
        let draw = move || scene.png();
        self.attach("board.png", description, Contents::Drawing(Arc::new(draw)))
    }

    /// Puts a GIF in the place of its picture.
    pub fn in_motion(self, gif: Vec<u8>) -> View {
        let moving =
            |file| File { name: "board.gif", contents: Contents::Bytes(gif.into()), ..file };
        View { file: self.file.map(moving), ..self }
    }

    pub fn chart(self, chart: Chart, description: String) -> View {
        self.attach("chart.png", description, Contents::Drawing(Arc::new(move || chart.png())))
    }

    pub fn drawing(
        self,
        description: String,
        draw: impl Fn() -> Vec<u8> + Send + Sync + 'static,
    ) -> View {
        self.attach("table.png", description, Contents::Drawing(Arc::new(draw)))
    }

    pub fn podium(self, podium: Podium, description: String) -> View {
        self.attach("podium.png", description, Contents::Drawing(Arc::new(move || podium.png())))
    }

    pub fn file(
        self,
        voice: &Voice,
        name: &'static str,
        description: String,
        bytes: impl Into<Arc<[u8]>>,
    ) -> View {
        let view = View { without_file: Some(voice.say("no-files")), ..self };
        view.attach(name, description, Contents::Bytes(bytes.into()))
    }

    pub fn pdf(
        self,
        voice: &Voice,
        description: String,
        draw: impl Fn() -> Vec<u8> + Send + Sync + 'static,
    ) -> View {
        let view = View { without_file: Some(voice.say("no-files")), ..self };
        view.attach("board.pdf", description, Contents::Drawing(Arc::new(draw)))
    }

    /// Puts a line above its text.
    pub fn under(mut self, line: &str) -> View {
        for text in self.texts() {
            *text = format!("{line}\n{text}");
        }
        self
    }

    /// What it says with its file, and without.
    pub fn texts(&mut self) -> impl Iterator<Item = &mut String> {
        [&mut self.text].into_iter().chain(&mut self.without_file)
    }

    /// Changes what each of its buttons and menus does.
    pub fn with_actions(mut self, change: impl Fn(Action) -> Action) -> View {
        for row in &mut self.rows {
            match row {
                Row::Menu { action, .. } | Row::People { action, .. } => {
                    *action = change(action.clone())
                }
                Row::Buttons(buttons) => {
                    for Button { target, .. } in buttons {
                        if let Target::Action(action) = target {
                            *action = change(action.clone());
                        }
                    }
                }
            }
        }
        self
    }

    pub fn notifying(self, users: impl IntoIterator<Item = UserId>) -> View {
        View { notify: users.into_iter().collect(), ..self }
    }

    fn attach(self, name: &'static str, description: String, contents: Contents) -> View {
        View { file: Some(File { name, description, contents }), ..self }
    }
}

impl Button {
    pub fn link(label: impl Into<String>, address: String) -> Button {
        Button::new(label.into(), Target::Link(address))
    }

    pub fn style(self, style: Style) -> Button {
        Button { style, ..self }
    }

    pub fn disabled(self, disabled: bool) -> Button {
        Button { disabled, ..self }
    }

    fn new(label: String, target: Target) -> Button {
        Button { label, sign: None, target, style: Style::Secondary, disabled: false }
    }
}

impl Item {
    pub fn selected(self, selected: bool) -> Item {
        Item { selected, ..self }
    }
}

pub fn button(label: impl Into<String>, action: impl Into<Action>) -> Button {
    Button::new(label.into(), Target::Action(action.into()))
}

pub fn option(label: impl Into<String>, detail: impl Into<String>, value: impl ToString) -> Item {
    Item { label: label.into(), detail: detail.into(), value: value.to_string(), selected: false }
}
