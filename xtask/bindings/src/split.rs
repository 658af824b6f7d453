//! Splits a module into a first part and the rest. The rest imports the first's memory, tables and
//! globals, and on being instantiated writes its constants and its functions into them.
//!
//! Calls from one part to the other go through the table of functions. Until the rest has come, its
//! places there hold a function that traps.

use std::collections::{BTreeSet, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use anyhow::{Context, bail};
use walrus::ir::{Instr, Value, Visitor, dfs_in_order};
use walrus::{
    ConstExpr, DataKind, ElementItems, ElementKind, ExportItem, FunctionBuilder, FunctionId,
    FunctionKind, GlobalKind, InstrSeqBuilder, LocalId, Module, ModuleConfig, TableId,
};

use crate::reach::Reach;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Part {
    First,
    Rest,
}

/// What the rest imports from.
const FIRST: &str = "first";

/// One part of the whole module.
pub(crate) fn part_of(whole: &[u8], part: Part, reach: &Reach) -> anyhow::Result<Module> {
    let mut parsed = ModuleConfig::new().generate_producers_section(false).parse(whole)?;
    let module = &mut parsed;
    let is_later = |function: &&walrus::Function| {
        matches!(function.kind, FunctionKind::Local(_))
            && function.name.as_ref().is_some_and(|name| reach.later_functions.contains(name))
    };
    let later = HashSet::from_iter(module.funcs.iter().filter(is_later).map(|each| each.id()));
    keep_functions(part, module, &later)?;
    keep_data(part, module, &reach.addresses)?;
    if part == Part::Rest {
        Vec::from_iter(module.exports.iter().map(|export| export.id()))
            .into_iter()
            .for_each(|export| module.exports.delete(export));
        module.start = None;
    }
    share_state(part, module, BuildHasherDefault::<DefaultHasher>::new().hash_one(whole));
    walrus::passes::gc::run(module);
    Ok(parsed)
}

fn keep_functions(
    part: Part,
    module: &mut Module,
    later: &HashSet<FunctionId>,
) -> anyhow::Result<()> {
    let is_own = |function| later.contains(&function) == (part == Part::Rest);
    let table = module.tables.main_function_table()?.context("there is no table of functions")?;
    let mut entries = take_entries(module, table)?;
    for function in called_across(module, later) {
        let place = module.tables.get(table).initial as usize;
        entries.push((place, function));
        let limits = module.tables.get_mut(table);
        (limits.initial, limits.maximum) = (place as u64 + 1, None);
        if !is_own(function) {
            forward(module, function, table, place)?;
        }
    }
    let mut trap = FunctionBuilder::new(&mut module.types, &[], &[]);
    trap.func_body().unreachable();
    let trap = trap.finish(Vec::new(), &mut module.funcs);
    let entries = own_entries(part, entries, |_, function| is_own(function), trap);
    for run in entries.chunk_by(|a, b| a.0 + 1 == b.0) {
        let kind = ElementKind::Active { table, offset: constant(run[0].0) };
        let functions = ElementItems::Functions(run.iter().map(|entry| entry.1).collect());
        let segment = module.elements.add(kind, functions);
        module.tables.get_mut(table).elem_segments.insert(segment);
    }
    Ok(())
}

/// Empties the table, and returns its functions with their places.
fn take_entries(module: &mut Module, table: TableId) -> anyhow::Result<Vec<(usize, FunctionId)>> {
    let mut entries = Vec::new();
    let segments = std::mem::take(&mut module.tables.get_mut(table).elem_segments);
    for id in BTreeSet::from_iter(segments) {
        let segment = module.elements.get(id);
        let (ElementKind::Active { offset, .. }, ElementItems::Functions(functions)) =
            (&segment.kind, &segment.items)
        else {
            bail!("the table is not filled with plain functions");
        };
        entries.extend((value_of(offset)?..).zip(functions.iter().copied()));
        module.elements.delete(id);
    }
    Ok(entries)
}

/// The functions of either part that the other calls by name.
fn called_across(module: &Module, later: &HashSet<FunctionId>) -> BTreeSet<FunctionId> {
    struct Callees(Vec<FunctionId>);
    impl Visitor<'_> for Callees {
        fn visit_function_id(&mut self, function: &FunctionId) {
            self.0.push(*function);
        }
    }
    let mut across = BTreeSet::new();
    for (caller, body) in module.funcs.iter_local() {
        let mut callees = Callees(Vec::new());
        dfs_in_order(&mut callees, body, body.entry_block());
        let is_across = |callee: &FunctionId| later.contains(callee) != later.contains(&caller);
        across.extend(callees.0.into_iter().filter(is_across));
    }
    // Each part keeps its own copy of these, so that the optimiser drops their arguments.
    across.retain(|&function| !only_traps(module.funcs.get(function)));
    across
}

fn only_traps(function: &walrus::Function) -> bool {
    let FunctionKind::Local(local) = &function.kind else { return false };
    matches!(local.block(local.entry_block()).instrs[..], [(Instr::Unreachable(_), _)])
}

/// Makes the function one that calls what is at this place in the table.
fn forward(
    module: &mut Module,
    function: FunctionId,
    table: TableId,
    place: usize,
) -> anyhow::Result<()> {
    let signature = module.funcs.get(function).ty();
    let write = |body: &mut InstrSeqBuilder<'_>, arguments: &[LocalId]| {
        arguments.iter().for_each(|&argument| _ = body.local_get(argument));
        body.i32_const(place as i32).call_indirect(signature, table);
    };
    if let FunctionKind::Local(local) = &mut module.funcs.get_mut(function).kind {
        let arguments = local.args.clone();
        let mut body = local.builder_mut().func_body();
        body.instrs_mut().clear();
        write(&mut body, &arguments);
    } else {
        module.replace_imported_func(function, |(body, arguments)| write(body, arguments))?;
    }
    Ok(())
}

/// The places that a part fills. The first has a blank in the rest's, which is smaller than a gap.
fn own_entries<T: Copy>(
    part: Part,
    entries: impl IntoIterator<Item = (usize, T)>,
    is_own: impl Fn(usize, T) -> bool,
    blank: T,
) -> Vec<(usize, T)> {
    let entry = |(place, value)| match is_own(place, value) {
        true => Some((place, value)),
        false => (part == Part::First).then_some((place, blank)),
    };
    entries.into_iter().filter_map(entry).collect()
}

fn keep_data(part: Part, module: &mut Module, first: &HashSet<usize>) -> anyhow::Result<()> {
    let is_own = |address, _| first.contains(&address) == (part == Part::First);
    for id in Vec::from_iter(module.data.iter().map(walrus::Data::id)) {
        let data = module.data.get(id);
        let DataKind::Active { memory, ref offset } = data.kind else { continue };
        let bytes = (value_of(offset)?..).zip(data.value.iter().copied());
        let own = own_entries(part, bytes, is_own, 0);
        module.data.delete(id);
        module.memories.get_mut(memory).data_segments.remove(&id);
        for run in own.chunk_by(|a, b| a.0 + 1 == b.0) {
            let bytes = Vec::from_iter(run.iter().map(|&(_, byte)| byte));
            // Memory starts as zeros.
            if bytes.iter().any(|&byte| byte != 0) {
                let kind = DataKind::Active { memory, offset: constant(run[0].0) };
                let segment = module.data.add(kind, bytes);
                module.memories.get_mut(memory).data_segments.insert(segment);
            }
        }
    }
    Ok(())
}

/// The first part exports what can change, and the rest imports it. The memory is named after
/// the build, so that the parts of two builds do not link.
fn share_state(part: Part, module: &mut Module, build: u64) {
    let Module { memories, tables, globals, imports, exports, .. } = module;
    let mut share = |name: String, item: ExportItem, kind: walrus::ImportKind| match part {
        Part::First => {
            exports.add(&name, item);
            None
        }
        Part::Rest => Some(imports.add(FIRST, &name, kind)),
    };
    for (number, memory) in memories.iter_mut().enumerate() {
        memory.import =
            share(format!("m{number}{build:x}"), memory.id().into(), memory.id().into());
    }
    for (number, table) in tables.iter_mut().enumerate() {
        table.import = share(format!("t{number}"), table.id().into(), table.id().into());
    }
    let variables =
        Vec::from_iter(globals.iter().filter(|each| each.mutable).map(|each| each.id()));
    for (number, id) in variables.into_iter().enumerate() {
        if let Some(import) = share(format!("g{number}"), id.into(), id.into()) {
            globals.get_mut(id).kind = GlobalKind::Import(import);
        }
    }
}

fn constant(value: usize) -> ConstExpr {
    ConstExpr::Value(Value::I32(value as i32))
}

fn value_of(expression: &ConstExpr) -> anyhow::Result<usize> {
    match expression {
        &ConstExpr::Value(Value::I32(value)) => Ok(value as usize),
        _ => bail!("a segment has no fixed place"),
    }
}
