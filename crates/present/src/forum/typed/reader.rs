//! The grammar of a chain. Each link is checked as soon as it is read.

use std::ops::Range;

use hanbeon_sudoku::{Cell, Digit, Mark, Position, Unit};

use super::fault::{Cause, Expected, Fault};
use super::node::{Node, add};
use super::scanner::{ARROWS, DASHES, Link, Scanner};
use super::{strong, weak};

/// What may stand around conclusions. The words say that singles or basics finish the puzzle.
const FILLERS: &[&str] = &[
    ",", ";", ".", "&", "and", "stte", "ste", "btte", "bte", "lclste", "lcstte", "lcste", "lcls",
    "(stte)", "singles",
];

/// What a typed chain rests on, and what it is said to show.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TypedChain {
    /// The cells and houses of its strong links.
    pub truths: Vec<Unit>,
    /// Those of its weak links, and those inside its sets. The links that reach a target are not
    /// part of the notation.
    pub links: Vec<Unit>,
    /// The placements after `=>`. They are candidates, but may not follow.
    pub placements: Vec<Mark>,
    /// The eliminations after `=>`, likewise.
    pub eliminations: Vec<Mark>,
}

/// The chain as far as it is right, and its first fault.
pub(crate) fn read(position: &Position, text: &str) -> (TypedChain, Option<Fault>) {
    let scanner = Scanner::new(position.geometry(), text);
    let mut reader =
        Reader { position, scanner, chain: TypedChain::default(), digits: Vec::new(), links: 0 };
    let fault = reader.branches().and_then(|()| reader.conclusions()).err();
    (reader.chain, fault)
}

struct Reader<'a> {
    position: &'a Position,
    scanner: Scanner<'a>,
    chain: TypedChain,
    /// Those of the last node, for a node that names none.
    digits: Vec<Digit>,
    /// How many have been read.
    links: usize,
}

/// A node's digits, and whether a `|` makes them alternatives.
type Choice = (Vec<Digit>, bool);

impl Reader<'_> {
    /// One chain, or several with `||` between them, of whose first nodes one is true.
    fn branches(&mut self) -> Result<(), Fault> {
        let first = self.branch()?.any();
        let mut others = Vec::new();
        while self.scanner.take(&["||"]) {
            others.push(self.branch()?.any());
        }
        match others.into_iter().reduce(Node::or) {
            Some(others) => self.check(Link::Strong, None, [&first, &others]),
            None if self.links == 0 => Err(self.scanner.unreadable(Expected::Link)),
            None => Ok(()),
        }
    }

    /// Nodes and links in turn. It gives the first node.
    fn branch(&mut self) -> Result<Node, Fault> {
        let (first, mut ahead) = self.term()?;
        let (mut last, mut before) = (first.clone(), None);
        loop {
            for (link, node) in ahead {
                self.check(link, before.replace(link), [&last, &node])?;
                last = node;
            }
            if let Some(link) = self.scanner.closing_link() {
                let closing = Node { range: self.scanner.since(last.range.start), ..first.clone() };
                self.check(link, before, [&last, &closing])?;
                return Ok(first);
            }
            let Some(link) = self.scanner.link() else { return Ok(first) };
            let (node, inner) = self.term()?;
            ahead = [vec![(link, node)], inner].concat();
        }
    }

    /// `(5)r1c2`, `5r1c2`, `r1c2#5`, `r1c2(5)` or `r1c2`; or several nodes in the same cells, as in
    /// `(5=1)r1c2`.
    fn term(&mut self) -> Result<(Node, Vec<(Link, Node)>), Fault> {
        let (start, no_node) = (self.scanner.start(), self.scanner.unreadable(Expected::Node));
        let (mut first, mut others) = (None, Vec::new());
        if self.scanner.take(&["("]) {
            first = Some(self.choice()?);
            while let Some(link) = self.scanner.link() {
                others.push((link, self.choice()?));
            }
            self.scanner.close()?;
        } else if !self.scanner.sees_cells() {
            first = Some(self.choice().map_err(|_| no_node)?);
        }
        let cells = self.scanner.cells()?;
        let first = match first {
            Some(first) => first,
            None if self.scanner.take(&["#"]) => self.choice()?,
            None if self.scanner.sees(&["("]) => (self.scanner.bracketed_digits()?, false),
            None if self.digits.is_empty() => {
                return Err(Cause::Unreadable(Expected::Node).at(self.scanner.since(start)));
            }
            None => (self.digits.clone(), false),
        };
        let range = self.scanner.since(start);
        let first = self.node(first, &cells, range.clone())?;
        let others = (others.into_iter())
            .map(|(link, choice)| Ok((link, self.node(choice, &cells, range.clone())?)));
        Ok((first, others.collect::<Result<_, _>>()?))
    }

    /// `127` or `1|2`.
    fn choice(&mut self) -> Result<Choice, Fault> {
        let (mut digits, mut is_any) = (self.scanner.digits()?, false);
        while !self.scanner.sees(&["||"]) && self.scanner.take(&["|"]) {
            add(&mut digits, self.scanner.digits()?);
            is_any = true;
        }
        Ok((digits, is_any))
    }

    /// Digits that are too many for the cells are alternatives too, as in `(5=12)r4c7`.
    fn node(&mut self, choice: Choice, cells: &[Cell], range: Range<usize>) -> Result<Node, Fault> {
        let (digits, is_any) = choice;
        let node = Node::new(self.position, &digits, cells, range)?;
        self.digits = digits;
        Ok(if is_any || node.groups.len() > node.cells.len() { node.any() } else { node })
    }

    /// Adds the truths and links of the next link, if it holds.
    fn check(&mut self, link: Link, before: Option<Link>, [a, b]: [&Node; 2]) -> Result<(), Fault> {
        self.links += 1;
        let units = match link {
            _ if before == Some(link) => Err(Cause::NotAlternating),
            Link::Strong => strong::units(self.position, [a, b]),
            Link::Weak => {
                weak::units(self.position.geometry(), [a, b]).map(|links| [Vec::new(), links])
            }
        };
        let [truths, links] = units.map_err(|cause| Fault {
            range: a.range.start..b.range.end,
            link: Some((self.links, [a.marks(), b.marks()].concat())),
            cause,
        })?;
        add(&mut self.chain.truths, truths);
        add(&mut self.chain.links, links);
        Ok(())
    }

    /// All that follows the chain: `=> r1c8<>7, -5 r2c23; stte`.
    fn conclusions(&mut self) -> Result<(), Fault> {
        while self.scanner.take(FILLERS) {}
        let is_stated = self.scanner.take(ARROWS);
        loop {
            while self.scanner.take(FILLERS) {}
            match is_stated {
                _ if self.scanner.is_done() => return Ok(()),
                true => self.conclusion()?,
                false => return Err(self.scanner.unreadable(Expected::Link)),
            }
        }
    }

    /// `r1c8<>7` or `-7 r1c8`; `r1c8=7` or `+7 r1c8`.
    fn conclusion(&mut self) -> Result<(), Fault> {
        let (start, scanner) = (self.scanner.start(), &mut self.scanner);
        let (is_placed, digits, cells);
        if scanner.sees_cells() {
            cells = scanner.cells()?;
            is_placed = scanner.take(&["="]);
            if !is_placed && !scanner.take(&["<>", "≠", "!=", "/="]) {
                return Err(Cause::Unreadable(Expected::Conclusion).at(scanner.since(start)));
            }
            digits = scanner.bracketed_digits()?;
        } else {
            is_placed = scanner.take(&["+"]);
            if !is_placed && !scanner.take(DASHES) {
                return Err(scanner.unreadable(Expected::Conclusion));
            }
            (digits, cells) = (scanner.bracketed_digits()?, scanner.cells()?);
        }
        let marks = Node::new(self.position, &digits, &cells, scanner.since(start))?.marks();
        add(
            if is_placed { &mut self.chain.placements } else { &mut self.chain.eliminations },
            marks,
        );
        Ok(())
    }
}
