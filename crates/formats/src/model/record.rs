//! One puzzle of an input.

use hanbeon_sudoku::{Geometry, Grid, Mark, PuzzleId, Setup};

use super::artwork::Artwork;
use super::error::{Cause, Malformed};
use super::origin::{Doubts, Origin};
use super::proof_link::ProofLink;
use super::reading::{Reason, Understood, Unread};
use super::{notes, setups};

/// One puzzle of an input, or what stood in its place.
///
/// ```
/// let line = format!("5{}", ".".repeat(80));
/// let record = hanbeon_formats::read(line.as_bytes()).next().expect("one line")?;
/// assert_eq!(record.line(), 1);
/// assert_eq!(record.digits().expect("a plain puzzle")[..2], [5, 0]);
/// assert_eq!(record.setup()?.givens.to_string(), line);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(crate) line: u64,
    pub(crate) content: Content,
}

/// Large files hold millions of `Digits`, so those are inline and the larger variants are boxed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Content {
    Digits([u8; 81]),
    Candidates(Box<[u16; 81]>),
    Setup(Box<Setup>),
    /// `Digits`, and the same puzzle with its preface.
    Titled(Box<([u8; 81], Setup)>),
    /// A link to a numbered puzzle, which is made only when it is asked for.
    Numbered(PuzzleId),
    /// A puzzle and the player's notes on it.
    Noted(Box<(Content, Vec<Mark>)>),
    /// A puzzle whose file has a solution or drawings.
    Imported(Box<(Setup, Origin)>),
    /// A link to the workbench.
    Argued(Box<ProofLink>),
    Malformed(Box<Malformed>),
}

impl Record {
    /// The line on which it starts, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The puzzle, or why it cannot be read. Each call builds it anew.
    pub fn setup(&self) -> Result<Setup, Malformed> {
        self.content.setup()
    }

    /// The cells of a classic puzzle that has only givens, with 0 for a blank. They may clash.
    #[inline]
    pub fn digits(&self) -> Option<&[u8; 81]> {
        match &self.content {
            Content::Digits(digits) => Some(digits),
            other => other.digits(),
        }
    }

    /// The pencilmarks to show a player: the notes of a saved game, or the candidates of a position
    /// that lists or removes any. Notes rule nothing out, so [`Self::setup`] does not have them.
    pub fn notes(&self) -> Vec<Mark> {
        match (&self.content, self.candidates()) {
            (Content::Noted(noted), _) => noted.1.clone(),
            (Content::Setup(setup), _) if !setup.removed.is_empty() => notes::of_candidates(setup),
            (Content::Argued(link), _) if !link.setup.removed.is_empty() => {
                notes::of_candidates(&link.setup)
            }
            (_, Some(sets)) => notes::of_candidates(&with_candidates(sets, &Geometry::classic())),
            _ => Vec::new(),
        }
    }

    /// Signs that its [`Self::setup`] lacks some of the setter's rules. This is for Hanbeon's own
    /// crates, and promises nothing.
    #[doc(hidden)]
    pub fn doubts(&self) -> Doubts {
        match &self.content {
            Content::Imported(imported) => Doubts::about(&imported.0, Some(&imported.1)),
            Content::Titled(titled) => Doubts::about(&titled.1, None),
            Content::Setup(setup) => Doubts::about(setup, None),
            _ => Doubts::default(),
        }
    }

    /// The puzzle as its setter drew it, if its rules come as drawings. This and the next four are
    /// for Hanbeon's own crates, and promise nothing.
    #[doc(hidden)]
    pub fn artwork(&self) -> Option<&Artwork> {
        self.unread().map(|unread| &unread.artwork).or_else(|| self.origin()?.artwork.as_ref())
    }

    /// The rules that its drawings and prose were read as. Empty unless they were understood.
    #[doc(hidden)]
    pub fn understood(&self) -> &[Understood] {
        self.origin().map_or(&[], |origin| &origin.understood)
    }

    /// What to tell the user of how it was read, a line at a time.
    #[doc(hidden)]
    pub fn account(&self) -> impl Iterator<Item = String> {
        let rules = self.understood().iter().map(|rule| format!("understood: {}", rule.words()[0]));
        let fog = "its setter hides the clues under fog, and this answer uncovers them";
        rules.chain((self.has_fog() && self.unread().is_none()).then(|| fog.to_owned()))
    }

    /// Why its drawings and prose were not understood. Empty if they were, or if it has none.
    #[doc(hidden)]
    pub fn reasons(&self) -> &[Reason] {
        let of_unread = self.unread().map(|unread| &unread.reasons);
        of_unread.or(self.origin().map(|origin| &origin.reasons)).map_or(&[], Vec::as_slice)
    }

    /// Whether its setter hides the clues under fog, which Hanbeon does not.
    #[doc(hidden)]
    pub fn has_fog(&self) -> bool {
        self.origin().is_some_and(|origin| origin.has_fog)
            || self.artwork().is_some_and(|artwork| artwork.has_fog)
    }

    /// The whole of a link to the workbench. This is for Hanbeon's own crates, and promises nothing.
    #[doc(hidden)]
    pub fn proof_link(&self) -> Option<&ProofLink> {
        if let Content::Argued(link) = &self.content { Some(link) } else { None }
    }

    fn origin(&self) -> Option<&Origin> {
        if let Content::Imported(imported) = &self.content { Some(&imported.1) } else { None }
    }

    fn unread(&self) -> Option<&Unread> {
        let Content::Malformed(fault) = &self.content else { return None };
        if let Cause::NotUnderstood(unread) = &fault.cause { Some(unread) } else { None }
    }

    /// The cells of a 729-character line, in which bit 0 allows the digit 1.
    #[inline]
    pub fn candidates(&self) -> Option<&[u16; 81]> {
        if let Content::Candidates(candidates) = &self.content { Some(candidates) } else { None }
    }
}

impl Content {
    /// Notes in filled cells are left out.
    pub(crate) fn noted(setup: Setup, mut notes: Vec<Mark>) -> Self {
        if notes.is_empty() {
            return setup.into();
        }
        let grid = setup.grid();
        notes.retain(|note| grid.get(note.cell).is_none());
        Self::Noted(Box::new((setup.into(), notes)))
    }

    pub(crate) fn imported(setup: Setup, origin: Origin) -> Self {
        match origin == Origin::default() {
            true => setup.into(),
            false => Self::Imported(Box::new((setup, origin))),
        }
    }

    fn digits(&self) -> Option<&[u8; 81]> {
        match self {
            Self::Digits(digits) => Some(digits),
            Self::Titled(titled) => Some(&titled.0),
            Self::Noted(noted) => noted.0.digits(),
            _ => None,
        }
    }

    pub(crate) fn setup(&self) -> Result<Setup, Malformed> {
        match self {
            Self::Digits(digits) => Ok(grid_of(digits, &Geometry::classic()).into()),
            Self::Candidates(sets) => Ok(with_candidates(sets, &Geometry::classic())),
            Self::Setup(setup) => Ok(Setup::clone(setup)),
            Self::Titled(titled) => Ok(titled.1.clone()),
            Self::Imported(imported) => Ok(imported.0.clone()),
            Self::Argued(link) => Ok(link.setup.clone()),
            Self::Numbered(id) => Ok(id.generate().givens().clone().into()),
            Self::Noted(noted) => noted.0.setup(),
            Self::Malformed(fault) => Err(Malformed::clone(fault)),
        }
    }
}

impl From<Setup> for Content {
    fn from(setup: Setup) -> Self {
        let has_progress = !setup.entries.is_empty() || !setup.removed.is_empty();
        if has_progress || !setup.givens.geometry().is_classic() {
            return Self::Setup(Box::new(setup));
        }
        let mut digits = [0; 81];
        for Mark { cell, digit } in setup.givens.marks() {
            digits[cell.index()] = digit.value() as u8;
        }
        match setup.givens.geometry().layout().preface.is_empty() {
            true => Self::Digits(digits),
            false => Self::Titled(Box::new((digits, setup))),
        }
    }
}

fn grid_of(digits: &[u8; 81], geometry: &Geometry) -> Grid {
    let mut grid = Grid::empty(geometry);
    for (cell, &value) in geometry.cells().zip(digits) {
        grid.set(cell, geometry.digit(value.into()));
    }
    grid
}

/// A cell with one candidate is a given.
pub(crate) fn with_candidates(sets: &[u16; 81], geometry: &Geometry) -> Setup {
    let digit_of = |set: u16| if set.is_power_of_two() { set.ilog2() as u8 + 1 } else { 0 };
    let mut setup = Setup::from(grid_of(&sets.map(digit_of), geometry));
    let open = geometry.cells().zip(*sets).filter(|(_, set)| !set.is_power_of_two());
    setups::keep_only(&mut setup, open);
    setup
}
