//! A `game` of KSudoku. It counts cells column by column, and writes the digit 1 as `b`.

use hanbeon_sudoku::{BadLayout, Cage, Geometry, Grid, Layout, Mark, Rule, Setup};
use quick_xml::events::{BytesStart, Event};

use crate::model::error::{BadPuzzle, Cause, excerpt};
use crate::text::limits::LONGEST_LINE;
use crate::text::xml::attribute;

/// The most cells, and so the most groups or cages, that a grid which can be read has.
const MOST_CELLS: usize = 256;

#[derive(Debug, Default)]
pub(super) struct Game {
    pub(super) line: u64,
    size: usize,
    /// KSudoku's name for the rules.
    shape: String,
    is_cube: bool,
    has_boxes: bool,
    /// Cells that hold every digit, besides the rows, the columns and the boxes.
    groups: Vec<Vec<usize>>,
    cages: Vec<Cage>,
    values: String,
    /// For each cell, the digit of the last move there.
    entered: Vec<usize>,
    /// The text and the `value` of the element that is open.
    text: String,
    value: usize,
    is_damaged: bool,
}

impl Game {
    pub(super) fn new(line: u64) -> Self {
        Self { line, entered: vec![0; MOST_CELLS], ..Self::default() }
    }

    pub(super) fn take(&mut self, event: &Event) {
        match event {
            Event::Start(tag) | Event::Empty(tag) => self.open(tag),
            Event::Text(text) if self.text.len() < LONGEST_LINE => self.text.push_str(text),
            Event::End(tag) => self.close(tag.name().0),
            _ => {}
        }
    }

    fn open(&mut self, tag: &BytesStart) {
        let number = |name| attribute(tag, name).and_then(|value| value.parse::<usize>().ok());
        self.text.clear();
        self.value = number("value").unwrap_or(0);
        match tag.name().0 {
            "graph" => {
                let kind = attribute(tag, "type").unwrap_or_default();
                self.size = number("order").unwrap_or(0);
                (self.has_boxes, self.is_cube) =
                    (kind == "sudoku", kind == "roxdoku" || number("sizeZ") > Some(1));
                self.shape = attribute(tag, "specific-type").unwrap_or(kind);
            }
            "sudokugroups" => self.has_boxes |= number("withblocks") != Some(0),
            // A move without a value writes notes, which empties the cell.
            "simple-event" => match number("index").and_then(|cell| self.entered.get_mut(cell)) {
                Some(digit) => *digit = self.value,
                None => self.is_damaged = true,
            },
            _ => {}
        }
    }

    fn close(&mut self, name: &str) {
        let text = std::mem::take(&mut self.text);
        let cells = text.split_whitespace().map(str::parse).collect::<Result<Vec<_>, _>>();
        match (name, cells) {
            ("values", _) => self.values = text.split_whitespace().collect(),
            ("clique", Ok(cells)) if self.groups.len() < MOST_CELLS => self.groups.push(cells),
            ("cage", Ok(cells)) if self.cages.len() < MOST_CELLS => {
                self.cages.push(Cage { sum: self.value, cells });
            }
            ("clique" | "cage", _) => self.is_damaged = true,
            _ => {}
        }
    }

    pub(super) fn setup(&self) -> Result<Setup, Cause> {
        let (size, found) = (self.size, self.values.chars().count());
        if size > 16 {
            return Err(Cause::TooLarge(size));
        }
        if size == 0 || found == 0 {
            return Err(Cause::Game);
        }
        // Overlapping grids leave cells between them unused.
        if self.is_cube || self.values.contains('.') || self.shape == "Mathdoku" {
            return Err(self.unknown_shape());
        }
        if found != size * size {
            return Err(BadPuzzle::Length { found, expected: size * size }.into());
        }
        if self.is_damaged {
            return Err(Cause::Game);
        }
        let geometry = Geometry::new(self.layout()?).map_err(BadPuzzle::from)?;
        let values: Vec<_> = self.values.chars().collect();
        let mut setup = Setup::from(Grid::empty(&geometry));
        for cell in geometry.cells() {
            let index = self.transposed(cell.index());
            let digit = geometry.digit((values[index] as usize).saturating_sub('a' as usize));
            match (values[index], self.entered[index]) {
                ('_', 0) => {}
                ('_', value) => {
                    setup
                        .entries
                        .push(Mark { cell, digit: geometry.digit(value).ok_or(Cause::Game)? });
                }
                (symbol, _) if digit.is_none() => return Err(Cause::Symbol(symbol.into())),
                _ => setup.givens.set(cell, digit),
            }
        }
        Ok(setup)
    }

    /// A cell beyond the grid stays where it is, to be refused.
    fn transposed(&self, cell: usize) -> usize {
        let size = self.size;
        if cell < size * size { cell % size * size + cell / size } else { cell }
    }

    fn layout(&self) -> Result<Layout, Cause> {
        let size = self.size;
        let turned = |cells: &Vec<usize>| cells.iter().map(|&cell| self.transposed(cell)).collect();
        let mut groups: Vec<Vec<_>> = self.groups.iter().map(turned).collect();
        if groups
            .iter()
            .any(|cells| cells.len() != size || cells.iter().any(|&cell| cell >= size * size))
        {
            return Err(self.unknown_shape());
        }
        // Removes the groups in which `place` is the same for all cells, and counts them.
        let mut remove = |place: &dyn Fn(usize, usize) -> usize| {
            let place = |cell: &usize| place(cell / size, cell % size);
            let count = groups.len();
            groups.retain(|cells| cells.iter().any(|cell| place(cell) != place(&cells[0])));
            count - groups.len()
        };
        let mut layout = Layout::new(size, &[]);
        match [remove(&|row, column| row + size - column), remove(&|row, column| row + column)] {
            [0, 0] => {}
            [1, 1] => layout.rules.push(Rule::Diagonals),
            _ => return Err(self.unknown_shape()),
        }
        // Older files list the rows and columns too.
        if self.groups.len() >= 2 * size {
            remove(&|row, _| row);
            remove(&|_, column| column);
        }
        let (height, width) = layout.box_sides();
        let box_of = |cell: &usize| (cell / size / height, cell % size / width);
        let is_box =
            |cells: &Vec<usize>| cells.iter().all(|cell| box_of(cell) == box_of(&cells[0]));
        let are_boxes = height > 1 && groups.len() == size && groups.iter().all(is_box);
        layout.rules.extend((self.has_boxes || are_boxes).then_some(Rule::Boxes));
        if !groups.is_empty() && !are_boxes {
            let label = |cell| {
                let group = groups.iter().position(|cells| cells.contains(&cell))?;
                char::from_digit(group as u32, 16).filter(|_| groups.len() == size)
            };
            let regions: Option<String> = (0..size * size).map(label).collect();
            layout.regions = regions.ok_or_else(|| self.unknown_shape())?;
            layout.rules.push(Rule::Jigsaw);
        }
        let cage = |Cage { sum, cells }: &Cage| Cage { sum: *sum, cells: turned(cells) };
        layout.cages = self.cages.iter().map(cage).collect();
        layout.rules.extend((!self.cages.is_empty()).then_some(Rule::Killer));
        Ok(layout)
    }

    fn unknown_shape(&self) -> Cause {
        BadPuzzle::from(BadLayout::UnknownRule(excerpt(&self.shape))).into()
    }
}
