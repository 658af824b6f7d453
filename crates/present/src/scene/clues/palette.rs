//! The clues' colours on paper. They are pale, so that digits stand out on them, and opaque, so that
//! a line that branches is even. The page's `clues.css` has those of the dark theme.

use hanbeon_sudoku::rules::Hue;

use crate::scene::Role;

pub(super) const INK: Role = Role::filled("ink");
/// Hides what lies under it.
pub(super) const PAPER: Role = Role::tinted("paper", 0xffffff);
/// Dots are named by their colour, which therefore is the same in every theme.
pub(super) const WHITE: Role = Role::tinted("white", 0xffffff);
pub(super) const BLACK: Role = Role::tinted("black", 0x000000);
/// Paler than a grey line that runs over it.
pub(super) const PALE: Role = Role::tinted("pale", 0xdedede);

pub(super) fn of(hue: Hue) -> Role {
    let (class, colour) = match hue {
        Hue::Grey => ("grey", 0xc9c9c9),
        Hue::DarkGrey => ("dark-grey", 0xa0a0a0),
        Hue::Green => ("green", 0x86dc8c),
        Hue::Purple => ("purple", 0xdfaaf0),
        Hue::Yellow => ("yellow", 0xf0d264),
        Hue::Blue => ("blue", 0x8cc4f5),
        Hue::Peach => ("peach", 0xffbf99),
        Hue::Teal => ("teal", 0x70d4cc),
        Hue::Red => ("red", 0xf7a0a0),
        Hue::Lilac => ("lilac", 0xc4bcf7),
    };
    Role::tinted(class, colour)
}
