//! Writes the `main` that reads a case, calls the solution and prints its answer.

use super::interface::{Class, Entry};
use super::signature::{Passing, Signature, ValueType};

const CALL: &str = "::snippets::leetcode::Call::from_stdin()";

/// A solution that calls `print!` may leave a line open, and the answer needs one of its own.
pub fn main_function(entry: &Entry, calls_print: bool) -> String {
    let mut body = match entry {
        Entry::Method(method) => call_method(method),
        Entry::Classes(classes) => play_script(classes),
    };
    if calls_print {
        body.insert(body.len() - 1, "println!();".into());
    }
    let main = block("fn main()", body).join("\n");
    format!("#[rustfmt::skip]\n#[allow(unused_mut, clippy::all)]\n{main}\n")
}

type Lines = Vec<String>;

fn block(head: &str, body: Lines) -> Lines {
    let mut lines = vec![format!("{head} {{")];
    lines.extend(body.iter().map(|line| format!("    {line}")));
    lines.push("}".into());
    lines
}

/// The parameters' own names could hide the driver's variables.
fn variable(index: usize) -> String {
    format!("argument_{}", index + 1)
}

/// A `let` for each parameter. `reader` gives the expression that reads it, by its index.
fn read_arguments(method: &Signature, reader: impl Fn(usize) -> String) -> Lines {
    let numbered = method.parameters.iter().enumerate();
    let lines = numbered.map(|(index, parameter)| {
        let keyword = if parameter.passing == Passing::Mutable { "let mut" } else { "let" };
        format!("{keyword} {}: {} = {};", variable(index), parameter.kind, reader(index))
    });
    lines.collect()
}

/// As in `rotate(&mut argument_1, argument_2)`.
fn invocation(method: &Signature) -> String {
    let numbered = method.parameters.iter().enumerate();
    let arguments = numbered.map(|(index, parameter)| match parameter.passing {
        Passing::ByValue => variable(index),
        Passing::Shared => format!("&{}", variable(index)),
        Passing::Mutable => format!("&mut {}", variable(index)),
    });
    format!("{}({})", method.name, arguments.collect::<Vec<_>>().join(", "))
}

fn call_method(method: &Signature) -> Lines {
    let is_tree = |index: usize| method.parameters[index].kind == ValueType::Tree;
    let reader = |index: usize| match index > 0 && is_tree(0) && is_tree(index) {
        true => format!("::snippets::nodes::tree_or_node_of(&mut call, &{})", variable(0)),
        false => "call.argument()".into(),
    };
    let mut lines = vec![format!("let mut call = {CALL};")];
    lines.extend(read_arguments(method, reader));
    let binding = if method.result.is_some() { "let result = " } else { "" };
    lines.push(format!("{binding}Solution::{};", invocation(method)));
    lines.push(print_answer(method));
    lines
}

/// A method that returns nothing is judged by the argument that it changes.
fn print_answer(method: &Signature) -> String {
    let mut numbered = method.parameters.iter().enumerate();
    let changed = numbered.find(|(_, parameter)| parameter.passing == Passing::Mutable);
    let may_be_count = method.result == Some(ValueType::Plain("i32".into()));
    match (&method.result, changed) {
        (None, Some((index, _))) => format!("call.answer({});", variable(index)),
        (None, None) => "call.answer(None::<i32>);".into(),
        (_, Some((index, items))) if may_be_count && matches!(items.kind, ValueType::Array(_)) => {
            format!("call.answer_kept(result, {:?}, &{});", items.name, variable(index))
        }
        (Some(ValueType::Tree), _) => {
            "::snippets::nodes::answer_tree_or_node(call, result);".into()
        }
        (Some(_), _) => "call.answer(result);".into(),
    }
}

fn play_script(classes: &[Class]) -> Lines {
    let arms = classes.iter().flat_map(|class| arm(&class.name, play_class(class)));
    let mut lines = vec![format!("let mut script = ::snippets::design::Script::new({CALL});")];
    lines.extend(match_name("script.next_call().unwrap_or_default()", arms));
    lines.push("script.answer();".into());
    lines
}

fn play_class(class: &Class) -> Lines {
    let mut lines = read_arguments(&class.constructor, |_| "script.argument()".into());
    lines.push(format!("let mut object = {}::{};", class.name, invocation(&class.constructor)));
    lines.push("script.no_result();".into());
    let arms = class.methods.iter().flat_map(|method| arm(&method.name, play_method(method)));
    lines.extend(block("while let Some(method) = script.next_call()", match_name("method", arms)));
    lines
}

fn play_method(method: &Signature) -> Lines {
    let mut lines = read_arguments(method, |_| "script.argument()".into());
    let call = format!("object.{}", invocation(method));
    match method.result {
        Some(_) => lines.push(format!("script.result({call});")),
        None => lines.extend([format!("{call};"), "script.no_result();".into()]),
    }
    lines
}

fn match_name(name: &str, arms: impl Iterator<Item = String>) -> Lines {
    let all_arms = arms.chain(["_ => script.unknown(),".into()]);
    block(&format!("match {name}.as_str()"), all_arms.collect())
}

/// The name is spelt as `Script::next_call` spells it.
fn arm(name: &str, body: Lines) -> Lines {
    let spelt = name.trim_start_matches("r#").to_lowercase().replace('_', "");
    block(&format!("{spelt:?} =>"), body)
}
