//! `/mancala learn`: a private lesson. Its buttons carry all of its state.

use crate::{
    buttons::{ComputerButton, InLesson, LearnButton},
    common::{Chosen, Pace, Refusal, Result, UserText, footnote, say},
    computer,
    engine::{BySeat, Game, Move, Seat},
    game::screen::{
        bowls::{self, Bowls},
        pieces,
    },
    learn,
    search::Level,
    ui::{
        context::Context,
        reply::{Answer, Reply},
        view::{Style, View, button},
    },
    workshop::screen::rules::{self, Named},
};

pub async fn open(cx: &Context<'_>, named: Named) -> Result<Answer> {
    begin(cx, named.chosen(cx).await?).await
}

pub async fn begin(cx: &Context<'_>, chosen: Chosen) -> Result<Answer> {
    Ok(Reply::Private(view(cx, chosen, 0, None).await?).into())
}

pub async fn press(
    cx: &Context<'_>,
    chosen: Chosen,
    index: usize,
    what: InLesson,
) -> Result<Answer> {
    let mv = match (what, cx.value) {
        (InLesson::Show, _) => None,
        (InLesson::Other, _) => {
            return Ok(Reply::Update(view(cx, cx.picked()?, 0, None).await?).into());
        }
        (InLesson::Play(mv), _) => Some(mv),
        (InLesson::Reserve, Some(typed)) => Some(bowls::typed_reserve(typed)?),
        (InLesson::Reserve, None) => {
            let steps = learn::steps(chosen.rules).await;
            let game = &steps.get(index).ok_or(Refusal::Unreadable)?.game;
            return bowls::reserve_form(cx.voice, game, LearnButton::Lesson(chosen, index, what));
        }
    };
    Ok(Reply::Update(view(cx, chosen, index, mv).await?).into())
}

/// A step's task, or what came of trying a move at it.
async fn view(cx: &Context<'_>, chosen: Chosen, index: usize, tried: Option<Move>) -> Result<View> {
    let (voice, steps) = (cx.voice, learn::steps(chosen.rules).await);
    let step = steps.get(index).ok_or(Refusal::Unreadable)?;
    let (mut game, learner) = (step.game.clone(), step.game.mover().unwrap_or(Seat::South));
    let names = BySeat::from_fn(|seat| {
        UserText(if seat == learner {
            cx.caller.user.name.clone()
        } else {
            voice.say("learners-friend")
        })
    });
    let heading = say!(
        voice,
        "exercise-heading",
        game = cx.title(chosen).await?,
        number = index + 1,
        exercises = steps.len(),
        title = voice.step_title(step)
    );
    let pictured = |text, game: &Game| {
        pieces::with_board(voice, View::new(format!("### {heading}\n{text}")), game, &names)
    };
    let action = |what| LearnButton::Lesson(chosen, index, what);
    let go =
        |label, index| button(voice.say(label), LearnButton::Lesson(chosen, index, InLesson::Show));

    let Some(mv) = tried else {
        let key = Some(bowls::key(voice, &game)).filter(|key| !key.is_empty()).map(footnote);
        let view =
            pictured(Vec::from_iter([voice.task(step)].into_iter().chain(key)).join("\n"), &game);
        let view =
            bowls::with_bowls(voice, view, &game, learner, Seat::South, Bowls::Signed, |mv| {
                action(InLesson::Play(mv))
            });
        return Ok(view.buttons(bowls::reserve_button(
            voice,
            &game,
            true,
            action(InLesson::Reserve),
        )));
    };
    game.play(mv)?;
    let key = voice.notation_key(&game).map(|key| format!("\n{}", footnote([key])));
    let key = key.unwrap_or_default();
    if let Some(played) = game.latest_turn().last().filter(|_| mv != step.answer) {
        let text = format!(
            "{} {}{key}",
            voice.where_it_fell(&game, played, &names),
            voice.say("exercise-wrong")
        );
        return Ok(pictured(text, &game).buttons([go("try-again", index).style(Style::Primary)]));
    }
    let praise = format!("✅ {}{key}", voice.praise(step, &game, &names));
    if index + 1 < steps.len() {
        return Ok(pictured(praise, &game).buttons([go("next", index + 1).style(Style::Success)]));
    }
    let short = learn::short_form(chosen.rules);
    let mut lines = vec![format!("{praise}\n"), voice.say("course-done")];
    lines.extend(short.map(|short| {
        say!(voice, "course-short", settings = voice.meanings(short.differences(chosen.rules)))
    }));
    lines.push(footnote([voice.say("course-variants")]));
    let (pace, level) = (Pace::default(), Level::Beginner);
    let short = short.map(|short| {
        button(voice.say("course-play-short"), ComputerButton::Solo(short.into(), pace, level))
    });
    let whole = computer::screen::level_button(voice, chosen, pace, level);
    let games = short.into_iter().chain([whole]).zip([Style::Success, Style::Secondary]);
    Ok(pictured(lines.join("\n"), &game)
        .buttons(games.map(|(game, style)| game.style(style)))
        .menu(action(InLesson::Other), voice.say("lesson-other"), rules::preset_items(voice)))
}
