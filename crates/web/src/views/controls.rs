//! The row of tools.

use hanbeon_game::{Event, Game, Session};

use super::Icon;
use super::widgets::{Button, Needs, group};
use crate::app::App;
use crate::dom::{View, dynamic};

pub(super) fn tools(app: App) -> View {
    let tool = move |class, english, korean, icon| {
        Button::new(class, app.text(english, korean)).icon(icon)
    };
    let send = move |event: Event| move || app.send(event.clone());
    let is_drafting = app.watch(|session| session.draft().is_some());
    dynamic(move || {
        let can = |way: usize| app.watch(move |session| session.can_undo_and_redo()[way]);
        let mut tools = vec![
            tool("tool history", "Undo", "되돌리기", Icon::Undo)
                .enabled(can(0))
                .on_press(send(Event::Undo))
                .needs("undo"),
            tool("tool history", "Redo", "되살리기", Icon::Redo)
                .enabled(can(1))
                .on_press(send(Event::Redo))
                .needs("undo"),
        ];
        if is_drafting.get() {
            let can_type = app.watch(|session| !session.is_as_drawn() && !session.is_paused());
            tools.extend([
                tool("tool", "Skip", "건너뛰기", Icon::Skip)
                    .enabled(can_type)
                    .on_press(send(Event::Skip)),
                tool("tool", "Clear", "비우기", Icon::Clear)
                    .enabled(can_type)
                    .on_press(send(Event::Clear)),
                tool("tool", "Cancel", "취소", Icon::Close).on_press(send(Event::LeaveDraft)),
            ]);
        } else {
            let bookmark = tool("tool solver", "Bookmark", "책갈피", Icon::Bookmark);
            let light = tool("tool solver", "Highlight", "강조", Icon::Light);
            let why = tool("tool", "Why not?", "안 되는 이유", Icon::Why);
            let can_return =
                app.watch(|session| is_open(session) && at_bookmark(session) == Some(false));
            let can_advise = app.watch(|session| is_open(session) && !session.is_as_drawn());
            tools.extend([
                toggle(
                    app,
                    bookmark,
                    |session| at_bookmark(session) == Some(true),
                    Event::ToggleBookmark,
                ),
                tool("tool solver", "Return", "돌아가기", Icon::Return)
                    .enabled(can_return)
                    .on_press(send(Event::ToBookmark))
                    .needs("undo"),
                toggle(app, light, Session::is_lighting, Event::ToggleLighting),
                why.enabled(can_advise)
                    .pressed(app.watch(Session::asks_why))
                    .on_press(send(Event::ToggleWhy))
                    .needs("hint"),
                tool("tool", "Hint", "힌트", Icon::Hint)
                    .enabled(can_advise)
                    .on_press(send(Event::Hint))
                    .needs("hint"),
            ]);
        }
        group("tools", app.text("Tools", "도구"), tools)
    })
}

/// A button for something that is on or off while a game is played.
pub(super) fn toggle(app: App, button: Button, is_on: fn(&Session) -> bool, event: Event) -> View {
    let button = button.enabled(app.watch(is_open)).pressed(app.watch(is_on));
    let control = event.control().unwrap_or("notes");
    button.on_press(move || app.send(event.clone())).needs(control)
}

fn is_open(session: &Session) -> bool {
    session.is_playing() && !session.is_paused()
}

fn at_bookmark(session: &Session) -> Option<bool> {
    session.game().and_then(Game::is_at_bookmark)
}
