//! A view's buttons, menus and forms, as Discord takes them.

use serenity::all::{
    ButtonStyle, CreateActionRow, CreateButton, CreateInputText, CreateModal, CreateSelectMenu,
    CreateSelectMenuKind, CreateSelectMenuOption, InputTextStyle,
};

use crate::{
    common::clip,
    ui::view::{Button, Form, Item, Row, Style, Target},
};

pub fn row(row: Row) -> CreateActionRow {
    match row {
        Row::Buttons(buttons) => {
            CreateActionRow::Buttons(buttons.into_iter().map(button).collect())
        }
        Row::People { action, prompt } => {
            let menu = CreateSelectMenu::new(
                action.to_string(),
                CreateSelectMenuKind::User { default_users: None },
            );
            CreateActionRow::SelectMenu(menu.placeholder(clip(&prompt, 150)))
        }
        Row::Menu { action, prompt, items } => {
            let kind =
                CreateSelectMenuKind::String { options: items.into_iter().map(item).collect() };
            let menu = CreateSelectMenu::new(action.to_string(), kind);
            CreateActionRow::SelectMenu(menu.placeholder(clip(&prompt, 150)))
        }
    }
}

pub fn form(Form { action, title, label, longest }: Form) -> CreateModal {
    let style = if longest > 100 { InputTextStyle::Paragraph } else { InputTextStyle::Short };
    let field = CreateInputText::new(style, label, "value").max_length(longest);
    CreateModal::new(action.to_string(), title).components(vec![CreateActionRow::InputText(field)])
}

fn button(Button { label, sign, target, style, disabled }: Button) -> CreateButton {
    let button = match target {
        Target::Link(address) => CreateButton::new_link(address),
        Target::Action(action) => CreateButton::new(action.to_string()).style(match style {
            Style::Primary => ButtonStyle::Primary,
            Style::Secondary => ButtonStyle::Secondary,
            Style::Success => ButtonStyle::Success,
            Style::Danger => ButtonStyle::Danger,
        }),
    };
    sign.into_iter().fold(button, CreateButton::emoji).label(label).disabled(disabled)
}

fn item(Item { label, detail, value, selected }: Item) -> CreateSelectMenuOption {
    let option = CreateSelectMenuOption::new(clip(&label, 100), value).default_selection(selected);
    if detail.is_empty() { option } else { option.description(clip(&detail, 100)) }
}
