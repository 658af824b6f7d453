//! Inline SVG, so that no icon depends on a font.

use crate::dom::{View, tag};

/// A line drawing on a control.
#[derive(Clone, Copy, PartialEq)]
#[expect(missing_docs, reason = "each is what it names")]
pub enum Icon {
    Back,
    Bookmark,
    Candidates,
    Check,
    Clear,
    Close,
    Colours,
    Corners,
    Cube,
    Down,
    Erase,
    Forward,
    Hint,
    Light,
    Link,
    Menu,
    Notes,
    Pause,
    Play,
    Print,
    Redo,
    Return,
    Several,
    Skip,
    Sum,
    Trash,
    Undo,
    Why,
    Zoom,
}

impl Icon {
    /// The drawing, which screen readers pass over.
    pub fn view(self) -> View {
        let svg = tag("svg").attr("class", "icon").attr("viewBox", "0 0 24 24");
        svg.attr("aria-hidden", "true").child(tag("path").attr("d", self.strokes()))
    }

    fn strokes(self) -> &'static str {
        match self {
            Self::Back => "M14.5 6l-6 6 6 6",
            Self::Bookmark => "M6.5 4h11v16L12 15.5 6.5 20z",
            Self::Candidates => {
                "M4 4h16v16H4zM8 8h.1M12 8h.1M16 8h.1M8 12h.1M16 12h.1M12 16h.1M16 16h.1"
            }
            Self::Check => "M5 12.5l4.5 4.5L19 7.5",
            Self::Clear => "M4 4h16v16H4zM9 9l6 6M15 9l-6 6",
            Self::Close => "M6.5 6.5l11 11M17.5 6.5l-11 11",
            Self::Colours => "M4 4h16v16H4zM4 20L20 4M4 14.5L14.5 4M4 9l5-5",
            Self::Corners => "M4 4h16v16H4zM8 7v3M16 7v3M8 14v3",
            Self::Cube => "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",
            Self::Down => "M7 10l5 5 5-5",
            Self::Erase => "M9 5.5h12v13H9L3 12zM12 9.5l5 5M17 9.5l-5 5",
            Self::Forward => "M9.5 6l6 6-6 6",
            Self::Hint => "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 20.5h4",
            Self::Light => {
                "M12 8a4 4 0 1 0 .01 0zM12 3v1.5M12 19.5V21M3 12h1.5M19.5 12H21M5.6 5.6l1.1 1.1M17.3 17.3l1.1 1.1M5.6 18.4l1.1-1.1M17.3 6.7l1.1-1.1"
            }
            Self::Link => {
                "M9.5 14.5l5-5M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2M13 17l-2 2a4.2 4.2 0 0 1-6-6l2-2"
            }
            Self::Menu => "M4 7h16M4 12h16M4 17h16",
            Self::Notes => "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
            Self::Pause => "M9 6v12M15 6v12",
            Self::Play => "M8 5.5v13l10-6.5z",
            Self::Print => "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
            Self::Redo => "M16 5l4 4-4 4M20 9H9a5 5 0 0 0 0 10h5",
            Self::Return => "M13 4h7v12l-3.5-3-3.5 3zM16 20H8a3 3 0 0 1-3-3V9M2 12l3-3 3 3",
            Self::Several => "M4 4h16v8h-8v8H4z",
            Self::Skip => "M4 12h12M11 7l5 5-5 5M20 6v12",
            Self::Sum => "M17.5 7.5V5h-11l6.5 7-6.5 7h11v-2.5",
            Self::Trash => "M4.5 7h15M10 4h4M6.5 7l1 13h9l1-13",
            Self::Undo => "M8 5L4 9l4 4M4 9h11a5 5 0 0 1 0 10h-5",
            Self::Why => {
                "M12 3a9 9 0 1 0 .01 0zM9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.8M12 16.7v.1"
            }
            Self::Zoom => "M10.5 4a6.5 6.5 0 1 0 .01 0zM15.3 15.3L20 20M7.5 10.5h6M10.5 7.5v6",
        }
    }
}
