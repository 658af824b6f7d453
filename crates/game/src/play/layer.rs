//! The kinds of thing that a player writes in a cell.

/// A kind of thing that a player writes in a cell. Erase takes them in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    /// The digit itself.
    #[default]
    Entry,
    /// The digits that the cell may hold.
    Note,
    /// Digits that mean what the player likes, usually their places in a box. Hints never read them.
    Corner,
    /// Colours, each known by the digit whose key paints it.
    Colour,
}

impl Layer {
    pub(crate) const ALL: [Self; 4] = [Self::Entry, Self::Note, Self::Corner, Self::Colour];

    /// Whether this digit, from 1, can be written here. There are nine colours.
    pub(crate) fn has(self, value: usize) -> bool {
        self != Self::Colour || value <= 9
    }

    /// Its word in a log.
    pub fn id(self) -> &'static str {
        ["entry", "note", "corner", "colour"][self as usize]
    }

    pub(crate) fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|layer| layer.id() == id)
    }
}
