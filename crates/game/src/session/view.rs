//! What each cell and each key of the pad shows.

pub use hanbeon_present::scene::CellView;
use hanbeon_sudoku::{Cell, Digit, Geometry, Grid, Mark};

use super::Session;
use crate::play::{Layer, Sight};

/// A digit's key on the pad.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct KeyView {
    /// How many more of the digit the board needs.
    pub remaining: usize,
    /// How many of the selected cells have it in the layer that the pad shows.
    pub share: Share,
}

/// How many of the selected cells that can take something have it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Share {
    /// Not one.
    #[default]
    None,
    /// Some, so its key adds it to the others.
    Some,
    /// All, so its key removes it.
    All,
}

impl Session {
    /// The digits on the board: the draft's or the game's.
    pub fn grid(&self) -> Option<&Grid> {
        self.draft().map(|draft| draft.grid()).or_else(|| self.game().map(|game| game.grid()))
    }

    /// Every cell, in reading order. While the game is paused they are all blank.
    pub fn cells(&self) -> Vec<CellView> {
        let Some(grid) = self.grid() else { return Vec::new() };
        let mut views = vec![CellView::default(); grid.geometry().cells().len()];
        if !self.is_paused() {
            self.show_writing(grid, &mut views);
            self.show_selection(grid.geometry(), &mut views);
            self.show_tints(grid.geometry(), &mut views);
        }
        views
    }

    /// What the pad shows of the selection: its notes, unless another kind of mark is being written.
    fn layer_on_pad(&self) -> Layer {
        self.layer().max(Layer::Note)
    }

    /// The key of each digit.
    pub fn keys(&self) -> Vec<KeyView> {
        let Some(grid) = self.grid() else { return Vec::new() };
        let key = |digit| KeyView { remaining: grid.geometry().size(), share: self.share(digit) };
        let mut keys: Vec<_> = grid.geometry().digits().map(key).collect();
        for mark in grid.marks() {
            let key = &mut keys[mark.digit.index()];
            key.remaining = key.remaining.saturating_sub(1);
        }
        keys
    }

    /// Whether there is something to undo, and something to redo.
    pub fn can_undo_and_redo(&self) -> [bool; 2] {
        let of_game =
            self.game().filter(|_| !self.is_paused()).map(|game| game.can_undo_and_redo());
        self.draft().map(|draft| draft.can_undo_and_redo()).or(of_game).unwrap_or_default()
    }

    fn share(&self, digit: Digit) -> Share {
        match self.split(self.layer_on_pad(), digit) {
            [having, _] if having.is_empty() || self.is_paused() => Share::None,
            [_, lacking] if lacking.is_empty() => Share::All,
            _ => Share::Some,
        }
    }

    fn board_under_review(&self, geometry: &Geometry) -> Option<Grid> {
        let board = Some(&self.advice()?.page().board).filter(|board| !board.is_empty())?;
        let mut grid = Grid::empty(geometry);
        geometry
            .cells()
            .zip(board)
            .for_each(|(cell, &value)| grid.set(cell, geometry.digit(value)));
        Some(grid)
    }

    /// The digits and the marks, and what is wrong with them.
    fn show_writing(&self, grid: &Grid, views: &mut [CellView]) {
        let reviewed = self.board_under_review(grid.geometry());
        // The last board's colours would say nothing about an earlier one.
        let shows_marks = reviewed.is_none();
        let mut grid = reviewed.unwrap_or_else(|| grid.clone());
        if let Some(board) = self.draft().map(|draft| draft.board()) {
            board.entries.iter().for_each(|entry| grid.set(entry.cell, Some(entry.digit)));
            board.notes.iter().for_each(|note| views[note.cell.index()].notes.insert(note.digit));
        }
        let (game, sight) = (self.game().filter(|_| self.draft().is_none()), Sight::of(&grid));
        let checks_mistakes = self.checks_mistakes();
        for (cell, view) in grid.geometry().cells().zip(&mut *views) {
            view.digit = grid.get(cell);
            let mark = view.digit.map(|digit| Mark { cell, digit });
            view.is_conflict = mark.is_some_and(|mark| sight.blocks(mark));
            let Some(game) = game else { continue };
            view.is_given = game.puzzle().givens().get(cell).is_some();
            view.is_wrong =
                checks_mistakes && mark.is_some_and(|mark| !game.puzzle().is_right(mark));
            if shows_marks {
                view.notes = game.notes(cell);
                view.corners = game.board().shown(Layer::Corner, cell);
                view.colours = game.board().shown(Layer::Colour, cell);
            }
        }
        for cell in grid.broken_constraints().flat_map(|constraint| &constraint.cells) {
            let view = &mut views[cell.index()];
            view.is_conflict |= view.digit.is_some() && !view.is_given;
        }
    }

    fn show_selection(&self, geometry: &Geometry, views: &mut [CellView]) {
        if let Some(view) = self.cursor().and_then(|cell| views.get_mut(cell.index())) {
            view.is_cursor = true;
        }
        for &cell in self.selection() {
            let (row, column) = (geometry.row(cell), geometry.column(cell));
            let around =
                [(row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)];
            let Some(view) = views.get_mut(cell.index()) else { continue };
            (view.is_selected, view.is_among_several) = (true, self.selection().len() > 1);
            view.joins = around.map(|(row, column)| {
                geometry.cell_at(row, column).is_some_and(|next| self.is_selected(next))
            });
        }
    }

    /// Advice uses the same colours as the highlights, so it has the board to itself.
    fn show_tints(&self, geometry: &Geometry, views: &mut [CellView]) {
        if let Some(page) = self.advice().map(|advice| advice.page()) {
            views.iter_mut().zip(&page.tints).for_each(|(view, tint)| view.tint.clone_from(tint));
            for &index in &page.hidden {
                views.get_mut(index).into_iter().for_each(|view| view.is_left_out = true);
            }
        } else if self.is_playing() || self.draft().is_some() {
            let (selection, lit) = (self.selection(), self.lit_digit());
            let is_asked_for = self.held_digit().is_some();
            let sees_all = |cell: Cell| selection.iter().all(|&each| geometry.sees(each, cell));
            for (cell, view) in geometry.cells().zip(views) {
                view.is_peer = !selection.is_empty() && !is_asked_for && sees_all(cell);
                view.same_digit = lit.filter(|&lit| view.digit == Some(lit) || view.is_marked(lit));
                view.is_lit = is_asked_for && view.same_digit.is_some();
                if self.draft().is_some_and(|draft| draft.is_in_doubt(cell)) {
                    view.tint = hanbeon_present::Tint::Evidence.id().to_owned();
                }
            }
        }
    }
}
