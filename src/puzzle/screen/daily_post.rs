//! The daily post of the puzzle, and `/mancala-admin puzzle`, which arranges it.

use super::solve;
use crate::{
    buttons::{InPuzzlePost, PuzzleButton},
    common::{Result, Voice, channel, clip, footnote, moment, relative, say},
    engine::Seat,
    game::screen::pieces,
    puzzle::{self, DailyPost, PostRequest},
    times,
    ui::{
        context::Context,
        options::{Hour, ZoneText, options},
        reply::{Answer, Reply},
        view::{Style, View, button, option},
    },
};

/// More solvers than this are counted rather than named.
const MOST_NAMED: usize = 15;

options! {
    pub struct PostOptions {
        hour: Option<Hour>,
        zone: Option<ZoneText>,
    }
}

pub fn view(
    voice: &Voice,
    DailyPost { puzzle: id, solvers, streak, next_at, .. }: &DailyPost,
) -> Option<View> {
    let (puzzle, names) = (id.puzzle()?, pieces::sides(voice));
    let start = puzzle.line.rewound(0);
    let mut lines =
        vec![voice.puzzle_heading(*id, &puzzle), voice.turn(&start, &names, Seat::South)?];
    lines.push(voice.puzzle_goal(&puzzle, 0));
    lines.push(match solvers.len() {
        0 => voice.say("post-nobody"),
        _ => say!(
            voice,
            "post-solvers",
            names = clip(&voice.some_of(solvers.iter(), MOST_NAMED), 1200)
        ),
    });
    let next = next_at.map(|at| say!(voice, "puzzle-next", when = moment(at)));
    lines.push(footnote([say!(voice, "post-streak", days = *streak)].into_iter().chain(next)));
    let view = pieces::with_board(voice, View::new(lines.join("\n")), &start, &names);
    Some(view.buttons([solve::solve_button(voice, *id)]))
}

pub async fn arrange(cx: &Context<'_>, PostOptions { hour, zone }: PostOptions) -> Result<Answer> {
    let request = match (hour.map(|hour| hour.0), times::screen::zone(cx, zone)?) {
        (None, None) => PostRequest::Look,
        (hour, zone) => PostRequest::Here(hour, zone),
    };
    Ok(Reply::Private(controls(cx, request).await?).into())
}

pub async fn press(cx: &Context<'_>, what: InPuzzlePost) -> Result<Answer> {
    let request = match what {
        InPuzzlePost::Off => PostRequest::Off,
        InPuzzlePost::Here => PostRequest::Here(None, None),
        InPuzzlePost::Hour => PostRequest::Here(Some(cx.picked::<i8>()?.rem_euclid(24)), None),
    };
    Ok(Reply::Update(controls(cx, request).await?).into())
}

async fn controls(cx: &Context<'_>, request: PostRequest) -> Result<View> {
    let ((post, zone), voice) =
        (puzzle::arrange_post(cx.club, cx.caller, request).await?, cx.voice);
    let (place, clock) = (channel(post.channel), |hour| format!("{hour:02}:00"));
    let text = match post.due_at {
        Some(at) => {
            let next = format!("{} ({})", moment(at), relative(at));
            say!(
                voice,
                "post-on",
                channel = place,
                hour = clock(post.hour),
                zone = format!("`{zone}`"),
                next = next
            )
        }
        None if post.was_refused => say!(voice, "post-refused", channel = place),
        None => voice.say("post-off"),
    };
    let act = |label, what| button(voice.say(label), PuzzleButton::PuzzlePost(what));
    let is_here = post.due_at.is_some() && post.channel == cx.caller.venue.channel;
    let here = (!is_here).then(|| act("post-here", InPuzzlePost::Here).style(Style::Success));
    let hours = (0..24)
        .filter(|_| is_here)
        .map(|hour| option(clock(hour), "", hour).selected(hour == post.hour));
    Ok(View::new(text)
        .menu(PuzzleButton::PuzzlePost(InPuzzlePost::Hour), voice.say("post-hour"), hours)
        .buttons(here.into_iter().chain(post.due_at.map(|_| act("post-stop", InPuzzlePost::Off)))))
}
