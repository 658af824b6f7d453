//! What the keys of JSON objects say about a puzzle's rules. Each is obeyed or refused.

use hanbeon_sudoku::{Clue, ClueKind, Geometry, Layout, Preface, Rule, Variant};
use serde_json::{Map, Value};

use super::clues;
use super::fault::{bad, quoted, unknown};
use super::parts::{self, MOST_CAGES};
use super::value::{has_items, is_empty, number, numbers, switch};
use super::vocabulary::{Term, hints_at_a_rule, normalized, terms};
use crate::model::error::BadPuzzle;
use crate::native::rule_ids;

/// The rules that a puzzle's object and the objects around it state.
#[derive(Clone, Debug, Default)]
pub(super) struct StatedRules<'a> {
    rules: Vec<Rule>,
    /// Whether `rules` was given as Hanbeon writes it, and so has `boxes` if there are any.
    is_complete: bool,
    /// Whether anything was said, if only that the puzzle is classic.
    has_rules: bool,
    /// The rules that are switched off, with their keys.
    denied: Vec<(Rule, &'a str)>,
    /// The keys of the falling and the rising diagonal.
    diagonals: [Option<&'a str>; 2],
    /// A box's height and width, with their keys.
    box_sides: [Option<(usize, &'a str)>; 2],
    pub(super) size: Option<usize>,
    regions: String,
    cages: Vec<&'a Value>,
    clues: Vec<&'a Value>,
    /// The kinds of clue that `rules` lists.
    kinds: Vec<ClueKind>,
    /// Whether an object has `clues`, though perhaps after the key that is being read.
    expects_clues: bool,
    preface: Preface,
    /// Rules described in sentences. They are refused, unless `rules` also lists them by name.
    prose: Option<&'a str>,
    fault: Option<BadPuzzle>,
}

type Taken = Result<(), BadPuzzle>;

impl<'a> StatedRules<'a> {
    /// An error is kept for [`Self::geometry`], since it matters only if a puzzle is found.
    pub(super) fn take(&mut self, key: &'a str, value: &'a Value) {
        if self.fault.is_none() {
            self.fault = self.take_key(key, value).err();
        }
    }

    /// To be called before the object's keys are taken. Only puzzle JSON has a preface: in other
    /// objects a title may be that of a whole collection.
    pub(super) fn look_ahead(&mut self, object: &Map<String, Value>, is_puzzle_json: bool) {
        self.expects_clues |= clues::are_in(object);
        if is_puzzle_json {
            self.preface = clues::preface(object);
        }
    }

    /// The key above a group of puzzles, as in `{"windoku": [...]}`.
    pub(super) fn take_heading(&mut self, key: &'a str) {
        // A data set calls its inputs `x`.
        if self.fault.is_none() && key.len() > 1 {
            self.fault = self.take_name(key, false).err();
        }
    }

    pub(super) fn has_rules(&self) -> bool {
        self.has_rules || self.fault.is_some() || self.box_sides.iter().any(Option::is_some)
    }

    /// The rules at this size. Those of `fallback` apply if none were stated.
    pub(super) fn geometry(
        &self,
        size: usize,
        fallback: Option<&Geometry>,
    ) -> Result<Geometry, BadPuzzle> {
        if let Some(fault) = &self.fault {
            return Err(fault.clone());
        }
        let mut layout = match fallback.filter(|_| !self.has_rules) {
            Some(fallback) => fallback.layout().clone(),
            None => self.layout(size)?,
        };
        if layout.size != size {
            layout = Layout::new(size, &layout.rules);
        }
        if !self.preface.is_empty() {
            layout.preface.clone_from(&self.preface);
        }
        let is_denied = |(rule, _): &&(Rule, &str)| layout.has(*rule);
        if let Some((_, key)) = self.denied.iter().find(is_denied) {
            return Err(bad(&quoted(key), "in agreement with the other rules"));
        }
        let geometry = Geometry::new(layout)?;
        let (height, width) = geometry.layout().box_sides();
        for (side, stated) in [height, width].into_iter().zip(self.box_sides) {
            // A larger number is a length on the screen.
            if let Some((_, key)) = stated.filter(|&(stated, _)| stated != side && stated <= size) {
                return Err(bad(
                    &quoted(key),
                    "that of a box which is as square as can be, and wider than high",
                ));
            }
        }
        Ok(geometry)
    }

    fn layout(&self, size: usize) -> Result<Layout, BadPuzzle> {
        if let Some(prose) = self.prose.filter(|_| !self.is_complete) {
            return Err(unknown(prose));
        }
        let mut layout = Layout::new(size, &self.rules);
        match self.diagonals {
            // Alone, "anti-diagonal" is also the name of a rule that makes digits repeat.
            [None, Some(key)]
                if normalized(key).contains("anti") && !layout.has(Rule::Diagonals) =>
            {
                return Err(unknown(key));
            }
            [falling, rising] => {
                layout.rules.extend(falling.map(|_| Rule::FallingDiagonal));
                layout.rules.extend(rising.map(|_| Rule::RisingDiagonal));
            }
        }
        layout.regions.clone_from(&self.regions);
        layout.cages = parts::cages(&self.cages)?;
        for (place, clue) in (1..).zip(&self.clues) {
            layout.clues.push(clues::read(place, clue)?);
        }
        self.kinds.iter().try_for_each(|&kind| rule_ids::check_present(kind, &layout))?;
        if !self.is_complete {
            let is_boxless = self.denied.iter().any(|(rule, _)| *rule == Rule::Boxes);
            layout.rules.extend((!self.regions.is_empty()).then_some(Rule::Jigsaw));
            layout.rules.extend((!self.cages.is_empty()).then_some(Rule::Killer));
            layout.rules.extend((!layout.has(Rule::Jigsaw) && !is_boxless).then_some(Rule::Boxes));
        }
        Ok(layout)
    }

    fn take_key(&mut self, key: &'a str, value: &'a Value) -> Taken {
        match (key, value) {
            (_, Value::Null) | ("givens" | "size" | "solution", _) => return Ok(()),
            ("regions", _) if switch(value) != Some(false) => return self.take_regions(key, value),
            ("cages", _) if switch(value) != Some(false) => return self.take_cages(key, value),
            ("clues", Value::Array(items)) if clues::is_list(value) => {
                return self.take_clues(key, items);
            }
            ("rules", Value::Array(names)) if self.take_own_rules(names) => return Ok(()),
            _ if self.take_box_sides(key, value) => return Ok(()),
            _ => {}
        }
        let Some(terms) = terms(key) else {
            let is_on = has_items(value) || value == true;
            return if is_on && hints_at_a_rule(key) { Err(unknown(key)) } else { Ok(()) };
        };
        let has = |term| terms.contains(&term);
        if has(Term::Unsupported) || (has(Term::Ambiguous) && has_items(value)) {
            let is_off = switch(value).map_or(is_empty(value) || value.is_number(), |on| !on);
            return if is_off { Ok(()) } else { Err(unknown(key)) };
        }
        if terms
            .iter()
            .any(|term| matches!(term, Term::Rule(_) | Term::Diagonal(_) | Term::NoBoxes))
        {
            return self.take_rule(key, &terms, value);
        }
        match value {
            _ if has(Term::Names) => self.take_names(key, value, true),
            _ if has(Term::Kind) => self.take_names(key, value, false),
            Value::Object(object) if has(Term::Container) => self.take_object(object),
            _ if has(Term::Map) && parts::is_jigsaw(value) => self.take_regions(key, value),
            _ => Ok(()),
        }
    }

    fn take_object(&mut self, object: &'a Map<String, Value>) -> Taken {
        object.iter().try_for_each(|(key, value)| self.take_key(key, value))
    }

    fn take_own_rules(&mut self, names: &[Value]) -> bool {
        let (mut rules, mut kinds) = (Vec::new(), Vec::new());
        for name in names {
            let id = name.as_str().unwrap_or_default().trim().to_lowercase();
            match (Rule::from_id(&id), id.parse()) {
                (Ok(rule), _) => rules.push(rule),
                // Without `clues`, these are other programs' words for the killer rule.
                (_, Ok(ClueKind::Cage | ClueKind::Sum)) if !self.expects_clues => return false,
                (_, Ok(kind)) if kinds.contains(&kind) => {}
                (_, Ok(kind)) => kinds.push(kind),
                _ => return false,
            }
        }
        rules.into_iter().for_each(|rule| self.add(rule));
        self.kinds.append(&mut kinds);
        (self.is_complete, self.has_rules) = (true, true);
        true
    }

    fn take_clues(&mut self, key: &'a str, items: &'a [Value]) -> Taken {
        self.has_rules = true;
        for item in items {
            match item.as_object().and_then(parts::kind_of) {
                Some(_) if !clues::is_clue(item) => self.take_names(key, item, true)?,
                // One more than fit is enough to be refused.
                _ => self.clues.extend((self.clues.len() <= Clue::MOST).then_some(item)),
            }
        }
        Ok(())
    }

    /// `boxWidth: 3`, or `box: [2, 3]` with the height first.
    fn take_box_sides(&mut self, key: &'a str, value: &Value) -> bool {
        let name = normalized(key);
        let side = ["box", "block"].iter().find_map(|start| name.strip_prefix(start));
        let sides = match (side, number(value), numbers(value).as_deref()) {
            (Some("height" | "rows" | "h"), height @ Some(_), _) => [height, None],
            (Some("width" | "cols" | "columns" | "w"), width @ Some(_), _) => [None, width],
            (Some(_), _, Some(&[height, width])) => [Some(height), Some(width)],
            _ => return false,
        };
        for (stated, side) in self.box_sides.iter_mut().zip(sides) {
            *stated = side.map(|side| (side, key)).or(*stated);
        }
        true
    }

    /// A key that is itself the name of rules that Hanbeon has.
    fn take_rule(&mut self, key: &'a str, terms: &[Term], value: &'a Value) -> Taken {
        let has = |rule| terms.contains(&Term::Rule(rule));
        // These are more often a coordinate, a count, or where in the world the puzzle was made.
        let is_other = key.len() == 1 || (has(Rule::Boxes) && terms.len() == 1) || key == "region";
        match switch(value) {
            _ if is_other && parts::is_jigsaw(value) => self.take_regions(key, value),
            _ if is_other && !value.is_boolean() => Ok(()),
            Some(true) => self.take_name(key, false),
            Some(false) => {
                match terms {
                    [Term::Rule(rule), ..] => self.deny(*rule, key),
                    [Term::Diagonal(_), ..] => self.deny(Rule::Diagonals, key),
                    _ => {}
                }
                Ok(())
            }
            None if is_empty(value) || value.is_number() => Ok(()),
            None if !has(Rule::Killer) && !has(Rule::Jigsaw) => {
                Err(bad(&quoted(key), "true or false"))
            }
            None => {
                self.take_name(key, false)?;
                match value {
                    Value::Object(object) if parts::are_in(object) => self.take_object(object),
                    _ if has(Rule::Killer) => self.take_cages(key, value),
                    _ => self.take_regions(key, value),
                }
            }
        }
    }

    /// With `is_sure` the key can only hold rules, so an unknown name is an error and not ignored.
    fn take_names(&mut self, key: &'a str, value: &'a Value, is_sure: bool) -> Taken {
        match value {
            _ if switch(value).is_some() => Ok(()),
            Value::String(prose) if is_sure && prose.contains(". ") && terms(prose).is_none() => {
                (self.prose, self.has_rules) = (Some(prose.as_str()), true);
                Ok(())
            }
            Value::String(name) => self.take_name(name, is_sure),
            Value::Array(items) => items.iter().try_for_each(|item| match item {
                Value::Number(_) if is_sure => Err(bad(&quoted(key), "a list of names")),
                _ => self.take_names(key, item, is_sure),
            }),
            Value::Object(object) => match parts::kind_of(object) {
                Some("given") => Ok(()),
                Some(kind) if is_sure || object.contains_key("cells") => {
                    self.take_clue(key, kind, value)
                }
                Some(kind) => self.take_name(kind, false),
                None if is_sure => object.iter().try_for_each(|(name, value)| {
                    let is_on = switch(value).unwrap_or(has_items(value));
                    let is_known =
                        terms(name).is_some_and(|terms| !terms.is_empty() || !has_items(value));
                    if is_on && !is_known { Err(unknown(name)) } else { self.take_key(name, value) }
                }),
                None => self.take_object(object),
            },
            _ => Ok(()),
        }
    }

    /// `{"type": "antiknight"}`, or a cage among other clues.
    fn take_clue(&mut self, key: &'a str, kind: &'a str, clue: &'a Value) -> Taken {
        if switch(&clue["enabled"]) == Some(false) {
            return Ok(());
        }
        self.take_name(kind, true)?;
        let fields = || clue.as_object().into_iter().flatten();
        if terms(kind).is_some_and(|terms| terms.contains(&Term::Rule(Rule::Killer))) {
            self.cages.extend((self.cages.len() <= MOST_CAGES).then_some(clue));
        } else if fields().any(|(name, value)| value != kind && name != "enabled") {
            return Err(bad(&quoted(key), "a list of names"));
        }
        Ok(())
    }

    fn take_name(&mut self, name: &'a str, is_sure: bool) -> Taken {
        // As in `"variant": "thermo"`. The clues have to be there, so none is dropped.
        if let Ok(kind) = name.parse()
            && self.expects_clues
            && kind != ClueKind::Cage
        {
            self.kinds.extend((!self.kinds.contains(&kind)).then_some(kind));
            return Ok(());
        }
        let is_dealt = |variant: Variant| !variant.kinds().is_empty();
        if self.expects_clues && name.parse().is_ok_and(is_dealt) {
            return Ok(());
        }
        let Some(terms) = terms(name) else {
            return if is_sure || hints_at_a_rule(name) { Err(unknown(name)) } else { Ok(()) };
        };
        for term in terms {
            match term {
                Term::Rule(rule) => self.add(rule),
                Term::Diagonal(is_rising) => {
                    (self.diagonals[usize::from(is_rising)], self.has_rules) = (Some(name), true);
                }
                Term::NoBoxes => self.deny(Rule::Boxes, name),
                Term::Unsupported => return Err(unknown(name)),
                Term::Ambiguous if is_sure => return Err(unknown(name)),
                Term::Size(size) if is_sure => (self.size, self.has_rules) = (Some(size), true),
                Term::Plain => self.has_rules |= is_sure,
                _ => {}
            }
        }
        Ok(())
    }

    fn take_regions(&mut self, key: &str, value: &Value) -> Taken {
        let regions = parts::regions(value)
            .ok_or_else(|| bad(&quoted(key), "a string with a character per cell"))?;
        if !self.regions.is_empty() && self.regions != regions {
            return Err(bad(&quoted(key), "in agreement with the other rules"));
        }
        self.has_rules |= !regions.is_empty();
        self.regions = regions;
        Ok(())
    }

    fn take_cages(&mut self, key: &str, value: &'a Value) -> Taken {
        let cages = value.as_array().ok_or_else(|| bad(&quoted(key), "a list"))?;
        self.cages.extend(cages);
        // One more than fit is enough to be refused.
        self.cages.truncate(MOST_CAGES + 1);
        self.has_rules |= !cages.is_empty();
        Ok(())
    }

    fn add(&mut self, rule: Rule) {
        self.rules.extend((!self.rules.contains(&rule)).then_some(rule));
        self.has_rules = true;
    }

    fn deny(&mut self, rule: Rule, key: &'a str) {
        self.denied.retain(|(other, _)| *other != rule);
        self.denied.push((rule, key));
        self.has_rules |= rule == Rule::Boxes;
    }
}
